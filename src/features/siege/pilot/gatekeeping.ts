import { within } from '../../../kernel/geometry.ts';
import { healthShare } from '../../../rules/condition.ts';
import type { SeenStructure } from '../../../sim/zone/views/bot-context.ts';
import { wardAt } from '../rules/sides.ts';
import { sideSeenBy } from '../zone/castle-context.ts';
import type { Soldier } from './field.ts';
import { fittingsOf } from './field.ts';
import { foesNear, marchTo } from './melee.ts';

/** A gatekeeper shuts the gate when a foe is this near to it, and keeps it open for friends who are. */
const WATCHES_WITHIN = 19;

/** Null once its gate is shut on the enemy, when it is of more use bracing it. */
export function keepGate(soldier: Soldier, gate: SeenStructure): number | null {
  const { context, self, castle, siege, side } = soldier;
  const lever = fittingsOf(soldier, 'lever').find(({ number }) => number === gate.number);
  const pressed = castle.front().gates.some(({ fightingUntil }) => context.tick < fightingUntil);
  if (!lever || (!gate.open && (pressed || healthShare(gate) < 1))) return null;
  const march = marchTo(soldier, lever, 2);
  if (march !== null || !within(self, lever, 2)) return march;
  const outside = context
    .charactersNear(WATCHES_WITHIN, gate)
    .filter((other) => wardAt(siege, other) < wardAt(siege, gate));
  const open =
    !pressed &&
    outside.some((other) => sideSeenBy(context, other) === side) &&
    foesNear(soldier, gate, WATCHES_WITHIN).length === 0;
  if (open !== gate.open) context.send({ type: 'lever' });
  return 5;
}
