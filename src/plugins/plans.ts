// A plug-in's plan for a bot, as an errand.

import { z } from 'zod';
import { playerCommandSchema } from '../features/schemas.ts';
import { ticks } from '../kernel/time.ts';
import { errand, fightFor, perform, walkTo } from '../sim/bots/pilot/errands/steps.ts';
import type { Errand, Step } from '../sim/bots/pilot/state.ts';
import type { Move, Plan } from './api.ts';

const moveSchema = z.union([
  z.strictObject({ walk: z.object({ x: z.number(), y: z.number() }), within: z.number().min(0).optional() }),
  z.strictObject({ send: playerCommandSchema }),
  z.strictObject({ waitSeconds: z.number().min(0) }),
  z.strictObject({ fight: z.int() }),
]);

const planSchema: z.ZodType<Plan | null> = z.strictObject({ doing: z.string(), moves: z.array(moveSchema) }).nullable();

const LONGEST_FIGHT_SECONDS = 60;

function stepOf(move: Move): Step {
  if ('walk' in move) return walkTo({ x: Math.round(move.walk.x), y: Math.round(move.walk.y) }, move.within);
  if ('send' in move) return perform(move.send);
  if ('fight' in move) return fightFor(move.fight, LONGEST_FIGHT_SECONDS);
  return { type: 'wait', ticks: Math.max(1, ticks(move.waitSeconds)) };
}

/** Throws if it is neither a plan nor null. */
export function errandOf(planned: unknown): Errand | null {
  const plan = planSchema.parse(planned);
  return plan && errand(plan.doing, ...plan.moves.map(stepOf));
}
