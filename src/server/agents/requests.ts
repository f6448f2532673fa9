// What a program asks of an environment, and what it is answered.
import { z } from 'zod';
import { describeIssues, TELLING } from '../../content/pack/problems.ts';
import type { Observation } from '../../game/agents/observations.ts';
import type { PlayerCommand } from '../../protocol/commands.ts';
import type { GameEvent } from '../../protocol/events.ts';
import type { Answer } from '../../protocol/refusals.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import { realmSchema } from '../options.ts';

const MOST_AGENTS = 10_000;
/** An hour, so that a slip of the finger does not hang the process. */
const MOST_TICKS = 36_000;

/** Beside its name, an agent has the keys of the console line `spawn human`. */
const agentSchema = z.object({ name: z.string() }).catchall(z.union([z.string(), z.number()]));

export const resetSchema = z.strictObject({
  seed: realmSchema.shape.seed,
  agents: z.array(agentSchema).max(MOST_AGENTS).default([]),
  /** A reset always gives it. */
  hash: z.boolean().optional(),
});

export const stepSchema = z.strictObject({
  ticks: z.int().min(1).max(MOST_TICKS).default(1),
  /** By agent. One that is left out, or has null, goes on with what it is doing. */
  actions: z.record(z.string(), z.unknown()).default({}),
  hash: z.boolean().default(false),
});

export const checkSchema = z.strictObject({ agent: z.string(), action: z.unknown() });

export interface ResetRequest {
  seed?: number;
  agents?: ({ name: string } & Record<string, string | number>)[];
}

export interface StepRequest {
  ticks?: number;
  actions?: Record<string, PlayerCommand | null>;
  hash?: boolean;
}

export interface AgentResult extends Observation {
  /** What it has seen and heard since the last answer. */
  events: GameEvent[];
  /** To its action, if it had one. */
  reply?: Answer;
}

export interface StepResult {
  /** Realm seconds since the reset. */
  t: number;
  hash?: string;
  /** Only with the option `seconds`: whether they have passed. */
  truncated?: boolean;
  agents: Record<string, AgentResult>;
}

/** Throws a `Rejection` that names what is wrong. */
export function readRequest<Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> {
  const request = schema.safeParse(given, TELLING);
  if (!request.success) throw new Rejection('bad-request', describeIssues(request.error).slice(0, 5).join('; '));
  return request.data;
}
