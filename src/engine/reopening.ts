import { isInstance } from '../content/world-map.ts';
import { openRealm } from '../realm/realm.ts';
import { createZone, reopenZone } from '../zone/opening.ts';
import type { EngineOptions } from './api.ts';
import { Calendar } from './calendar.ts';
import { HeadOffice } from './head-office.ts';
import { Site } from './site.ts';
import type { Snapshot } from './snapshot.ts';
import type { World } from './tick.ts';

/** For a snapshot that has been fitted to the pack. */
export function openWorld(options: EngineOptions, snapshot: Snapshot): World {
  const { content, settings } = options;
  const { seed, tick, mail, submissions } = snapshot;
  const sites = new Map<string, Site>();
  for (const map of content.maps.values()) {
    const stored = snapshot.sites.find(({ zone }) => zone.id === map.id);
    if (stored) sites.set(map.id, new Site(reopenZone(options, stored.zone, seed, tick), stored));
    else if (!isInstance(map)) sites.set(map.id, new Site(createZone(options, map, null, seed, tick)));
  }
  for (const stored of snapshot.sites) {
    const { id, copy } = stored.zone;
    if (copy) sites.set(id, new Site(reopenZone(options, stored.zone, seed, tick), stored));
  }
  const calendar = new Calendar(snapshot);
  const office = new HeadOffice(openRealm(content, settings, snapshot.realm, snapshot), snapshot.planner, calendar);
  return { calendar, office, sites, mail, submissions };
}
