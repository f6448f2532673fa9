import type { MonsterBehaviourId } from '../../content/schema/creatures.ts';
import { clamp, nearest } from '../../kernel/geometry.ts';
import { between } from '../../kernel/random.ts';
import { ticks } from '../../kernel/time.ts';
import { TRIVIAL_LEVEL_GAP } from '../../rules/levels.ts';
import { protectionOf } from '../combat/sides.ts';
import { foeOf } from '../combat/threat.ts';
import type { Monster } from '../state.ts';
import { headFor, inReach } from '../walking.ts';
import type { Zone } from '../zone.ts';

/** What a monster does while it is not in a fight and someone is near enough to see. It asks to be woken again. */
type Behaviour = (zone: Zone, monster: Monster) => void;

const FARTHEST_NOTICE = 5;
const LOOKS_ABOUT_EVERY = ticks(1);
const ROAM_TILES = 4;

export const BEHAVIOURS: Record<MonsterBehaviourId, Behaviour> = {
  aggressive(zone, monster) {
    roam(zone, monster);
    const isAlert = zone.bodies.hasPassers(monster);
    if (isAlert) ambush(zone, monster);
    zone.bodies.wake(
      monster,
      isAlert ? zone.tick + LOOKS_ABOUT_EVERY : Math.max(monster.dueAt, zone.tick + LOOKS_ABOUT_EVERY),
    );
  },
  passive(zone, monster) {
    roam(zone, monster);
    zone.bodies.wake(monster, monster.dueAt);
  },
  dummy() {
    // It stands and takes it.
  },
};

function roam(zone: Zone, monster: Monster): void {
  const spawn = zone.map.spawns[monster.spawn];
  if (zone.tick < monster.dueAt || !spawn) return;
  const { random } = zone.state;
  monster.dueAt = zone.tick + ticks(between(random, 8, 24));
  const goal = zone.navigator.tileNear(random, monster, ROAM_TILES);
  if (inReach(zone, spawn, goal, spawn.radius)) headFor(zone, monster, goal);
}

/** It notices the weak from farther off, and leaves alone those far above it. */
function ambush(zone: Zone, monster: Monster): void {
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
