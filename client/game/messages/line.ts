import type { Channel, Command, StockLine } from '../../../src/protocol/commands.ts';

export interface Line {
  tone: Channel | 'emote' | 'social' | 'siege' | 'loot' | 'progress' | 'danger' | 'system';
  text: string;
  /** Great news is also written across the screen. */
  banner?: boolean;
  /** It takes the place of the last line on this topic, so that what keeps changing does not fill the chat. */
  topic?: string;
  /** Who spoke or gestured, or to whom the reader whispered. */
  speaker?: { name: string; label: string };
  /** Whether the reader has said it. */
  isOwn?: boolean;
  /** Of a bot's words: the names in them, as the pack writes them, and which line they are. */
  stock?: Pick<StockLine, 'key' | 'values'>;
  /** A button that answers the speaker. */
  action?: { label: () => string; command: Command };
}
