import type { Emote } from '../../../protocol/commands.ts';
import type { AnyOf } from '../../../protocol/extensions.ts';
import type { Notices } from '../../extensions.ts';

/**
 * Something that has been done to the character `to` in this tick. The rules leave notices for everyone alike, and
 * never call whoever may read them.
 */
export type Notice =
  | { type: 'emote'; to: number; from: number; emote: Emote }
  /** `from` has really hurt what `to` is fighting. */
  | { type: 'helped'; to: number; from: number }
  /** It stands on marked ground, or has been moved. */
  | { type: 'marked' | 'moved'; to: number }
  | AnyOf<Notices>;
