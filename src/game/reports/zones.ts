// The observatory's looks at zones.

import { copyAt } from '../../features/instances/index.ts';
import { annexNumberOf, mapOfZone, zoneOfCopy } from '../../rules/annexes.ts';
import type { World } from '../../sim/engine/tick.ts';
import { nameOf } from '../../sim/realm/realm.ts';
import type { Visit, ZoneHeading, ZoneReport } from './protocol.ts';

export function zoneHeadings({ coordinator: { realm }, zones }: World): ZoneHeading[] {
  return zones.ids.map((id) => ({
    id,
    map: mapOfZone(id),
    copy: annexNumberOf(id) ?? copyAt(realm, id)?.id ?? null,
    characters: realm.roster.headcount(id),
    host: zones.hostOf(id)?.name ?? '',
  }));
}

export function zoneReport({ coordinator, zones }: World, zone: string, chosen: number): ZoneReport | null {
  const report = zones.ask(zone, 'figures', chosen);
  if (!report) return null;
  for (const figure of report.figures)
    if (figure.kind === 'character') figure.bot = coordinator.planner.get(figure.id) !== undefined;
  return { zone, ...report };
}

/** One for each copy that is running. One that everybody has left has no members. */
export function visits({ coordinator: { realm }, zones }: World): Visit[] {
  const progress = zones.askEach('progress', new Map(realm.state.copies.map((copy) => [zoneOfCopy(copy), null])));
  return realm.state.copies.flatMap((copy) => {
    const zone = zoneOfCopy(copy);
    const reached = progress.get(zone);
    if (!reached) return [];
    const { grade, bosses, slain, wipes } = reached;
    const members = copy.inside.map((id) => nameOf(realm, id));
    return { zone, map: copy.map, grade, members, bosses, slain, wipes, cleared: copy.cleared };
  });
}
