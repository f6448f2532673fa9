import type { Channel, Command } from '../../../src/protocol/commands.ts';

export interface Line {
  tone: Channel | 'emote' | 'social' | 'siege' | 'loot' | 'progress' | 'danger' | 'system';
  text: string;
  /** Great news is also written across the screen. */
  banner?: boolean;
  /** It takes the place of the last line on this topic, so that what keeps changing does not fill the chat. */
  topic?: string;
  /** Who spoke or gestured, or to whom the reader whispered. */
  speaker?: { name: string; label: string };
  /** A button that answers the speaker. */
  action?: { label: () => string; command: Command };
}
