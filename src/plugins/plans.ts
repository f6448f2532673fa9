// A plug-in's plan for a bot, as an errand.

import { z } from 'zod';
import type { Content } from '../content/content.ts';
import { findPlace } from '../content/content.ts';
import { describeIssues, TELLING } from '../content/pack/problems.ts';
import { adviceOn } from '../content/pack/suggestion.ts';
import { playerCommandSchema } from '../features/schemas.ts';
import { entriesOf } from '../kernel/extensible.ts';

import { ticks } from '../kernel/time.ts';
import { errand, fightFor, walkTo } from '../sim/bots/pilot/errands/steps.ts';
import type { Errand, Step } from '../sim/bots/pilot/state.ts';
import type { Move } from './api.ts';

const MOVES = {
  walk: z.strictObject({ walk: z.object({ x: z.number(), y: z.number() }), within: z.number().min(0).optional() }),
  send: z.strictObject({ send: playerCommandSchema }),
  waitSeconds: z.strictObject({ waitSeconds: z.number().min(0) }),
  fight: z.strictObject({ fight: z.int() }),
  travel: z.strictObject({ travel: z.string() }),
};

const planSchema = z.strictObject({ doing: z.string(), moves: z.array(z.looseObject({})) }).nullable();

const LONGEST_FIGHT_SECONDS = 60;

function parsed<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const result = schema.safeParse(value, TELLING);
  if (!result.success) throw new TypeError(`${what} is wrong: ${describeIssues(result.error).join('; ')}`);
  return result.data;
}

function moveOf(given: object, index: number): Move {
  const what = `Move ${index + 1} of its plan`;
  const [, schema] = entriesOf(MOVES).find(([key]) => key in given) ?? [];
  if (schema) return parsed<Move>(schema, given, what);
  const [key = ''] = Object.keys(given);
  throw new TypeError(`${what} is wrong: there is no move "${key}"${adviceOn(key, Object.keys(MOVES))}`);
}

function stepOf({ maps }: Content, move: Move): Step {
  if ('walk' in move) return walkTo({ x: Math.round(move.walk.x), y: Math.round(move.walk.y) }, move.within);
  if ('send' in move) return { type: 'do', command: move.send, vital: true, noted: true };
  if ('fight' in move) return fightFor(move.fight, LONGEST_FIGHT_SECONDS);
  if ('waitSeconds' in move) return { type: 'wait', ticks: Math.max(1, ticks(move.waitSeconds)) };
  if (findPlace(maps, move.travel)) return { type: 'relocate', place: move.travel };
  throw new TypeError(`There is no place "${move.travel}"${adviceOn(move.travel, [...maps.keys()])}`);
}

/** Throws if it is neither a plan nor null. */
export function errandOf(content: Content, planned: unknown): Errand | null {
  const plan = parsed(planSchema, planned, 'Its plan');
  return plan && errand(plan.doing, ...plan.moves.map((move, index) => stepOf(content, moveOf(move, index))));
}
