// The lie of the castle: where one stands at a gate, what bars the way, and what bracing is worth.

import type { FittingKind, Siege } from '../../../content/schema/siege.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import type { Area, Point } from '../../../kernel/geometry.ts';
import { centreOf, distance, nearestIn, within } from '../../../kernel/geometry.ts';
import { isOpen } from '../../../nav/grid.ts';
import { wardAt } from './sides.ts';

type Gate = Point & { area: Area };

/** A tile this far before the gate, or behind it. */
export function faceOf(siege: Siege, map: WorldMap, gate: Gate, face: 'outer' | 'inner', tiles: number): Point {
  const { x, y, area } = gate;
  const ward = wardAt(siege, gate) - (face === 'outer' ? 1 : 0);
  const around = [
    { x, y: area.y1 - tiles },
    { x, y: area.y2 + tiles },
    { x: area.x1 - tiles, y },
    { x: area.x2 + tiles, y },
  ];
  return around.find((tile) => wardAt(siege, tile) === ward && isOpen(map, tile.x, tile.y)) ?? { x, y };
}

/** One step from the attackers' camp toward the castle, along an axis. */
export function inwardOf({ camp, wards }: Siege): Point {
  const [from, to] = [centreOf(camp), centreOf(wards[0]?.area ?? camp)];
  const [x, y] = [to.x - from.x, to.y - from.y];
  return Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: y < 0 ? -1 : 1 };
}

/** Whether the statue of this number keeps attackers from a passage. */
export function isBarring({ fittings }: Siege, statue: number): boolean {
  return Object.values(fittings).some(({ barredBy }) => barredBy === statue);
}

/** The share of each blow that so many defenders keep off a gate, with so many statues standing. */
export function bracingOf({ bracing }: Siege, defenders: number, statues: number): number {
  const full = Math.min(MOST_BRACING, bracing.share + bracing.perStatue * statues);
  return (full * Math.min(defenders, bracing.defenders)) / bracing.defenders;
}

/** A gate can always be broken in the end. */
const MOST_BRACING = 0.95;

/** Beyond this, no shot lands anywhere near the fight. */
const USEFUL_TILES = 8;

/** The machine's target that lies nearest to the fight, counted from 1; or 0 if none is of use. */
export function targetNear({ targets }: FittingKind, fight: Point): number {
  const useful = targets.filter((area) => within(nearestIn(area, fight), fight, USEFUL_TILES));
  const [best] = useful.sort((a, b) => distance(centreOf(a), fight) - distance(centreOf(b), fight));
  return best ? targets.indexOf(best) + 1 : 0;
}
