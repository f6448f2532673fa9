// What monsters do while they are not fighting.
import { clamp, nearest } from '../../../kernel/geometry.ts';
import { between } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import { TRIVIAL_LEVEL_GAP } from '../../../rules/levels.ts';
import { protectionOf } from '../combat/sides.ts';
import { foeOf } from '../combat/threat.ts';
import { headFor, inReach } from '../movement/walking.ts';
import type { Monster } from '../state.ts';
import type { Zone } from '../zone.ts';

const FARTHEST_NOTICE = 5;
const ROAM_TILES = 4;

export function roam(zone: Zone, monster: Monster): void {
  const spawn = zone.map.spawns[monster.spawn];
  if (zone.tick < monster.dueAt || !spawn) return;
  const { random } = zone.state;
  monster.dueAt = zone.tick + ticks(between(random, 8, 24));
  const goal = zone.navigator.tileNear(random, monster, ROAM_TILES);
  if (inReach(zone, spawn, goal, spawn.radius)) headFor(zone, monster, goal);
}

/** It notices the weak from farther off, and leaves alone those far above it. */
export function ambush(zone: Zone, monster: Monster): void {
  const passers = zone.bodies.charactersNear(monster, FARTHEST_NOTICE);
  if (passers.length === 0) return;
  const noticed = passers.filter((passer) => {
    const gap = monster.level - passer.level;
    const range = clamp(2.5 + gap / 4, 1.5, FARTHEST_NOTICE);
    return gap > -TRIVIAL_LEVEL_GAP && inReach(zone, monster, passer, range) && !protectionOf(zone, monster, passer);
  });
  const victim = nearest(monster, noticed);
  if (victim) foeOf(zone, monster, victim);
}
