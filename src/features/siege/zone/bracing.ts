// Defenders who stand behind a closed gate keep a share of each blow off it.

import { nearestIn, withinSquare } from '../../../kernel/geometry.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Structure } from '../../../sim/zone/state.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { scoreOf } from '../record/scores.ts';
import { bracingOf } from '../rules/front.ts';
import { wardAt } from '../rules/sides.ts';
import { sideOf, standingAround } from './allegiance.ts';
import type { Castle } from './state.ts';

function bracersOf(zone: Zone, { siege }: Castle, gate: Structure): Character[] {
  const { tiles } = siege.bracing;
  const { x1, y1, x2, y2 } = gate.area;
  return standingAround(zone, gate, tiles + Math.max(x2 - x1, y2 - y1)).filter(
    (character) =>
      sideOf(zone, character) === 'Defense' &&
      withinSquare(character, nearestIn(gate.area, character), tiles) &&
      wardAt(siege, character) === wardAt(siege, gate),
  );
}

/** Once a second of the battle. Those who are there share the credit for the last second. */
export function braceGates(zone: Zone, castle: Castle): void {
  const { siege, state } = castle;
  const standing = state.structures.filter(({ life }) => life === 'alive');
  const statues = standing.filter(({ structure }) => structure === 'statue').length;
  const before = state.bracing;
  state.bracing = {};
  for (const gate of standing.filter(({ structure, open }) => structure === 'gate' && !open)) {
    const bracers = bracersOf(zone, castle, gate);
    if (bracers.length > 0)
      state.bracing[gate.number] = { share: bracingOf(siege, bracers.length, statues), keptOff: 0 };
    const credit = Math.round((before[gate.number]?.keptOff ?? 0) / bracers.length);
    for (const score of bracers.flatMap((bracer) => scoreOf(zone, bracer) ?? [])) score.braced += credit;
  }
}

export function bracedShareOf({ state }: Castle, { structure, number }: Structure): number {
  return (structure === 'gate' && state.bracing[number]?.share) || 0;
}
