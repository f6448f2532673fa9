// A program's commands, and what it is told of them.

import { describeIssues } from '../../content/pack/problems.ts';
import { playerCommandSchema } from '../../features/schemas.ts';
import type { PlayerCommand } from '../../protocol/commands.ts';
import type { Answer, Outcome } from '../../protocol/refusals.ts';

export function answerOf(outcome: Outcome): Answer {
  if (!outcome.ok) return { ok: false, error: outcome.error, message: outcome.message };
  const { text } = outcome.result;
  return typeof text === 'string' ? { ok: true, text } : { ok: true };
}

/** Gives the refusal of one that is no player's command. */
export function readCommand(given: unknown): PlayerCommand | Extract<Answer, { ok: false }> {
  const { data, error } = playerCommandSchema.safeParse(given);
  return data ?? { ok: false, error: 'bad-message', message: describeIssues(error).join('; ') };
}
