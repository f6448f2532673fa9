// Which plan a commander thinks best, from its guild's lessons and what its side has seen.

import { fraction } from '../../../kernel/random.ts';
import type { Front } from '../army/front.ts';
import { bracingSeenAt, exposedStatues } from '../army/front.ts';
import { mostOf } from '../army/situation.ts';
import type { Plan } from '../protocol/army.ts';
import { DEFENCE_PLANS } from '../protocol/army.ts';
import { targetNear } from '../rules/front.ts';
import type { Soldier } from './field.ts';
import { fittingsOf } from './field.ts';
import type { Lesson } from './state.ts';

/**
 * The share of a wall that it expects to be broken in a minute, before it has learnt anything. Each party hopes for
 * more than it usually gets, so that it tries what it does not know.
 */
const EXPECTED_PACE: Record<Plan, number> = {
  rush: 0.3,
  split: 0.28,
  feint: 0.32,
  statues: 0.33,
  barrage: 0.32,
  lurk: 0,
  hold: 0.12,
  reserve: 0.13,
  sally: 0.17,
  depth: 0.17,
};
/** That expectation counts for so many minutes of experience, and a commander's whim moves it by up to this share. */
const EXPECTATION_MINUTES = 1.5;
const WHIM = 0.3;
/** Behind a gate that is braced this much, the defenders are there in force. */
const WELL_BRACED = 0.4;

/** The plans that would differ from each other at this wall, and that what it has seen does not rule out. */
export function optionsOf(soldier: Soldier, front: Front): Plan[] {
  const { siege, side, army } = soldier;
  const { gates, wall } = front;
  if (side === 'Defense') return gates.length > 1 ? [...DEFENCE_PLANS] : ['hold', 'sally'];
  const hasWeakSpot = gates.length > 1 && gates.some((gate) => bracingSeenAt(siege, front, army, gate) < WELL_BRACED);
  const isInRange = fittingsOf(soldier, 'machine').some(
    ({ kind }) => kind.for === 'attackers' && gates.some((gate) => targetNear(kind, gate) > 0),
  );
  return [
    'rush',
    ...(hasWeakSpot && army.squads.length > 1 ? (['split', 'feint'] as const) : []),
    ...(exposedStatues(siege, front).length > 0 && wall < siege.wards.length ? (['statues'] as const) : []),
    ...(isInRange && siege.shots.loaders > 0 && army.squads.length > 1 ? (['barrage'] as const) : []),
  ];
}

export function lessonsAbout({ pilot }: Soldier, plan: Plan, wall: number): Lesson[] {
  return pilot.orders.duty?.counsel?.lessons.filter((lesson) => lesson.plan === plan && lesson.wall === wall) ?? [];
}

export function bestPlanOf(soldier: Soldier, options: readonly Plan[], wall: number): Plan | undefined {
  return mostOf(options, (plan) => {
    const hope = EXPECTED_PACE[plan] * (1 + WHIM * (2 * fraction(soldier.pilot.random) - 1));
    let [progress, minutes] = [hope * EXPECTATION_MINUTES, EXPECTATION_MINUTES];
    for (const lesson of lessonsAbout(soldier, plan, wall)) {
      progress += lesson.progress;
      minutes += lesson.minutes;
    }
    return (soldier.side === 'Defense' ? -progress : progress) / minutes;
  });
}
