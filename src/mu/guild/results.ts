import type { Refusal } from '../../protocol/refusals.ts';
import type { Attempt } from '../session/world-context.ts';

/** Every reply about guilds and the siege has these two. */
export const FAILED = 0;
export const SUCCESS = 1;

/** The refusals that a reply has a code of its own for. */
export type Codes = Partial<Record<Refusal, number>>;

export function resultOf(
  attempt: Attempt,
  codes: Readonly<Partial<Record<string, number>>> = {},
  otherwise = FAILED,
): number {
  return attempt.ok ? SUCCESS : (codes[attempt.error] ?? otherwise);
}
