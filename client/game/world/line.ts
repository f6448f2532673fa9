import type { Channel } from '../../../src/protocol/commands.ts';

export interface Line {
  tone: Channel | 'emote' | 'company' | 'loot' | 'progress' | 'danger' | 'system';
  text: string;
  /** Who spoke or gestured, or to whom the reader whispered. */
  speaker?: { name: string; label: string };
  /** The label of a button that sends the speaker an invitation, which to a group is a request to join. */
  invitation?: string;
}
