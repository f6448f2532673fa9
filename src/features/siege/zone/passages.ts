// Guardsmen, posterns and portals: ways from one part of the castle's map to another.
import type { Character } from '../../../protocol/bodies.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import type { CheckResult } from '../../../sim/zone/commands/check.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { isWartime } from '../rules/sides.ts';
import { refusalBySide, sideOf, standingAround } from './allegiance.ts';
import type { Fitting } from './fittings.ts';
import { relocate } from './moving.ts';
import type { Castle } from './state.ts';
import { findWork } from './structures.ts';

/** Those who come through stand this near to where it leads, so that they do not pile up. */
const SPREAD = 2;

export function refusalForPassing(
  zone: Zone,
  castle: Castle,
  character: Readonly<Character>,
  passage: Fitting,
): Refusal | null {
  const { barredBy } = passage.kind;
  const refusal = refusalBySide(zone, character, passage);
  if (refusal || barredBy === null || !isWartime(zone.state.siegeStatus.state)) return refusal;
  const side = sideOf(zone, character);
  if (side === 'Defense') return null;
  if (findWork(castle, 'statue', barredBy)?.life === 'alive') return 'barred';
  // Nobody could drive an onlooker off a switch.
  return side ? null : 'no-side';
}

function goThrough(zone: Zone, character: Character, { to }: Fitting): void {
  if (to) relocate(zone, character, zone.navigator.tileNear(zone.state.random, to, SPREAD));
}

export function pass(zone: Zone, castle: Castle, actor: Character, passage: Fitting): CheckResult {
  return refusalForPassing(zone, castle, actor, passage) ?? (() => goThrough(zone, actor, passage));
}

export function keepPassage(zone: Zone, castle: Castle, passage: Fitting): void {
  if (!passage.kind.walkIn) return;
  for (const character of standingAround(zone, passage, passage.kind.reach)) {
    if (!refusalForPassing(zone, castle, character, passage)) goThrough(zone, character, passage);
  }
}
