import { isInstance } from '../content/world-map.ts';
import { openRealm } from '../realm/realm.ts';
import { firstDecree } from '../rules/siege.ts';
import type { EngineOptions } from './api.ts';
import { Calendar } from './calendar.ts';
import { HeadOffice } from './head-office.ts';
import { LocalHost } from './placement/host.ts';
import { Sites } from './placement/sites.ts';
import type { Snapshot } from './snapshot.ts';
import type { World } from './tick.ts';

/** For a snapshot that has been fitted to the pack. All its zones begin on this thread. */
export function openWorld(options: EngineOptions, snapshot: Snapshot): World {
  const { content, settings, plugins, hostName = 'thread 1' } = options;
  const { seed, tick, mail, submissions } = snapshot;
  const calendar = new Calendar(snapshot);
  const sites = new Sites(new LocalHost(hostName, { content, settings, plugins }), calendar);
  for (const map of content.maps.values()) {
    const stored = snapshot.sites.find(({ zone }) => zone.id === map.id);
    if (stored) sites.adopt(stored);
    else if (!isInstance(map)) sites.open({ id: map.id, map: map.id, copy: null, decree: firstDecree(), seed, tick });
  }
  for (const stored of snapshot.sites) if (stored.zone.id !== stored.zone.map) sites.adopt(stored);
  const office = new HeadOffice(openRealm(content, settings, snapshot.realm, snapshot), snapshot.planner, calendar);
  return { calendar, office, sites, mail, submissions };
}
