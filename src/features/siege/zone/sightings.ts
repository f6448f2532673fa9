// Where a side's own fighters are, for its commander's map.

import type { Point } from '../../../kernel/geometry.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import { sideOf } from './allegiance.ts';
import type { CastleState } from './state.ts';

const MOST_SIGHTINGS = 1000;

export function sightingsIn(zone: Zone): CastleState['sightings'] {
  const sightings: CastleState['sightings'] = {};
  for (const character of zone.state.characters) {
    const side = character.life === 'alive' ? sideOf(zone, character) : null;
    if (!side) continue;
    const seen: Point[] = sightings[side] ?? [];
    sightings[side] = seen;
    if (seen.length < MOST_SIGHTINGS) seen.push({ x: character.x, y: character.y });
  }
  return sightings;
}
