import { z } from 'zod';
import { command } from '../../protocol/fields.ts';
import type { Deed } from '../../protocol/people.ts';

export interface CauseView {
  deed: Deed;
  secondsAgo: number;
  /** The map on which it happened. */
  place?: string;
  /** The friend who was wronged, or the item that was taken. */
  about?: string;
}

export interface TieView {
  name: string;
  /** From −1 to 1. */
  strength: number;
  /** The newest first. */
  causes: CauseView[];
}

export const approachesCommandSchema = command(
  'approaches',
  'Says whether bots may whisper to one and invite one unasked.',
  { on: z.boolean() },
);

export type TieEvent = { type: 'APPROACHES_SET'; actor: string; on: boolean };

export const TIE_EVENTS: readonly TieEvent['type'][] = ['APPROACHES_SET'];

declare module '../../protocol/extensions.ts' {
  interface Commands {
    ties: z.output<typeof approachesCommandSchema>;
  }
  interface Events {
    ties: TieEvent;
  }
  interface SelfViewFields {
    /** Whether bots may whisper to the player and invite them unasked. */
    approaches: boolean;
  }
}
