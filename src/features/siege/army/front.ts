// The state of the walls, which everyone on the castle's map knows, and what a side's reports say about them.

import type { Siege } from '../../../content/schema/siege.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { nearest, within } from '../../../kernel/geometry.ts';
import { healthShare } from '../../../rules/condition.ts';
import type { Group } from '../protocol/army.ts';
import { bracingOf, isBarring } from '../rules/front.ts';
import { wardAt } from '../rules/sides.ts';
import { frontOf } from '../rules/works.ts';
import type { Castle } from '../zone/state.ts';
import type { Work } from '../zone/structures.ts';
import { isWork, recordOf } from '../zone/structures.ts';
import { headcountOf } from './sightings.ts';
import type { Army } from './state.ts';

/** A group counts as bracing this far from a gate. */
const BEHIND_GATE = 10;
/** A tenth less bracing saves about as much time as breaking two fifths of a wall takes. */
const WALLS_PER_BRACING = 4;

export interface Front {
  /** The outermost wall that is whole, and its gates. There are none once every wall is breached. */
  wall: number;
  gates: Work[];
  /** Those that stand, and the one among them that bars the throne room. */
  statues: Work[];
  barring: Work | undefined;
}

export function frontIn({ siege, state }: Pick<Castle, 'siege' | 'state'>, from = 0): Front {
  const works = state.structures.filter(isWork);
  const wall = frontOf(siege, works.map(recordOf), from);
  const statues = works.filter(({ structure, life }) => structure === 'statue' && life === 'alive');
  return {
    wall,
    gates: works.filter((work) => work.structure === 'gate' && wardAt(siege, work) === wall),
    statues,
    barring: statues.find(({ number }) => isBarring(siege, number)),
  };
}

/** How much of its weakest gate is gone, from 0 to 1. */
export function brokenShareOf({ gates }: Front): number {
  return 1 - Math.min(1, ...gates.map(healthShare));
}

/**
 * How far the attackers have got, counted in walls. Only the difference between two moments means anything. A statue
 * counts too, for the bracing that later walls lose with it.
 */
export function progressAt({ bracing }: Siege, front: Front, wall: number): number {
  const statues = front.statues.reduce((sum, statue) => sum + healthShare(statue), 0);
  return (front.wall > wall ? 1 : brokenShareOf(front)) - WALLS_PER_BRACING * bracing.perStatue * statues;
}

/** Those that attackers can get at without breaking another gate. */
export function exposedStatues(siege: Siege, { statues, wall }: Front): Work[] {
  return statues.filter((statue) => wardAt(siege, statue) < wall);
}

export function defendersSeenAt({ seen }: Army, gate: Point): Group[] {
  return seen.filter((group) => group.side === 'Defense' && within(group, gate, BEHIND_GATE));
}

/** The share of each blow that the defenders who were seen behind the gate would keep off it. */
export function bracingSeenAt(siege: Siege, front: Front, army: Army, gate: Work): number {
  const behind = defendersSeenAt(army, gate).filter((group) => wardAt(siege, group) >= front.wall);
  return bracingOf(siege, headcountOf(behind), front.statues.length);
}

/** The attackers who were seen nearer to this gate than to the wall's others, however far off. */
export function threatTo({ gates }: Front, { seen }: Army, gate: Work): number {
  return headcountOf(seen.filter((group) => nearest(group, gates) === gate));
}
