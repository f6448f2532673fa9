import { isInstance } from '../../content/world-map.ts';
import { openRealm } from '../realm/realm.ts';
import type { WorldOptions } from './api.ts';
import { Calendar } from './calendar.ts';
import { RealmCoordinator } from './coordinator.ts';
import { LocalHost } from './placement/host.ts';
import { ZoneRuntimes } from './placement/zone-runtimes.ts';
import type { Snapshot } from './stored/snapshot.ts';
import type { World } from './tick.ts';

/** For a snapshot that has been fitted to the pack. All its zones begin on this thread. */
export function openWorld(options: WorldOptions, snapshot: Snapshot): World {
  const { content, settings, rules, hostName = 'thread 1' } = options;
  const { seed, tick, mail, submissions } = snapshot;
  const calendar = new Calendar(snapshot);
  const zones = new ZoneRuntimes(new LocalHost(hostName, { content, settings, rules }), calendar);
  for (const map of content.maps.values()) {
    const stored = snapshot.zones.find(({ zone }) => zone.id === map.id);
    if (stored) zones.adopt(stored);
    else if (!isInstance(map))
      zones.open({ id: map.id, map: map.id, copy: null, realmPlugins: snapshot.realm.plugins, seed, tick });
  }
  for (const stored of snapshot.zones) if (stored.zone.id !== stored.zone.map) zones.adopt(stored);
  const isBot = (id: number): boolean => coordinator.planner.get(id) !== undefined;
  const coordinator: RealmCoordinator = new RealmCoordinator(
    openRealm({ content, settings, rules: rules.realm, zoneIds: () => zones.ids, isBot }, snapshot.realm, snapshot),
    snapshot.planner,
    calendar,
    rules,
  );
  return { rules, calendar, coordinator, zones, mail, submissions };
}
