// What each side has seen of the others.

import type { Siege } from '../../../content/schema/siege.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import { inView } from '../../../sim/zone/movement/sight.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import type { Group } from '../protocol/army.ts';
import type { Side } from '../protocol/sides.ts';
import { wardAt } from '../rules/sides.ts';
import { sideOf } from '../zone/allegiance.ts';
import type { Army } from './state.ts';

const CELL_TILES = 8;
/** A report about a place that is out of sight is believed for this long. */
const REPORT_LASTS = ticks(60);

/** The living of every side. No group reaches through a wall. */
export function groupsIn(zone: Zone, siege: Siege): Group[] {
  const cells = new Map<string, Group>();
  for (const character of zone.state.characters) {
    const side = character.life === 'alive' && character.phase === 0 ? sideOf(zone, character) : null;
    if (!side) continue;
    const { x, y } = character;
    const key = `${side} ${wardAt(siege, character)} ${Math.floor(x / CELL_TILES)} ${Math.floor(y / CELL_TILES)}`;
    const group = cells.get(key);
    // It stands where its first member does, which is ground that can be walked to.
    if (group) group.count++;
    else cells.set(key, { side, x, y, count: 1, at: zone.tick });
  }
  return [...cells.values()];
}

export function reportSightings(army: Army, side: Side, groups: readonly Group[], tick: number): void {
  const own = groups.filter((group) => group.side === side);
  const isInSight = (point: Point): boolean => own.some((watchers) => inView(watchers, point));
  army.seen = [
    ...groups.filter((group) => group.side !== side && isInSight(group)).map((group) => ({ ...group })),
    ...army.seen.filter((report) => tick - report.at < REPORT_LASTS && !isInSight(report)),
  ];
}

export function headcountOf(groups: readonly Group[]): number {
  return groups.reduce((sum, { count }) => sum + count, 0);
}
