import type { Language } from '../../content/schema/common.ts';
import type { ChatHistory } from '../chat/chat-history.ts';
import type { Identity } from '../host.ts';

/** A player who is in the world. */
export interface ActivePlayer extends Identity {
  character: number;
  address: string;
  language: Language;
  history: ChatHistory;
}
