import type { Emote } from '../../../protocol/commands.ts';
import type { Refusal } from '../../../protocol/refusals.ts';

/**
 * Something that has been done to the character `to` in this tick. The rules leave notices for everyone alike, and
 * never call whoever may read them.
 */
export type Notice =
  | { type: 'emote'; to: number; from: number; emote: Emote }
  /** `from` has really hurt what `to` is fighting. */
  | { type: 'helped'; to: number; from: number }
  | { type: 'whispered' | 'slain' | 'bartered'; to: number; from: number; name: string }
  | { type: 'invited'; to: number; from: number; name: string; alive: boolean }
  /** A dungeon has not let it in. */
  | { type: 'barred'; to: number; refusal: Refusal }
  | { type: 'duel-over'; to: number; from: number; won: boolean }
  /** A challenge has come or been accepted, its trade or party has changed, it stands on marked ground, or it has been moved or given an order. */
  | { type: 'duel' | 'barter' | 'party' | 'marked' | 'moved' | 'ordered'; to: number };
