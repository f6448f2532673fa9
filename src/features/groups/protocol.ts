import { z } from 'zod';
import type { Intent } from '../../content/schema/bots.ts';
import { nameOfType } from '../../kernel/schemas.ts';
import type { Roles } from '../parties/protocol.ts';

export const groupInputSchema = z.discriminatedUnion('type', [
  /** A manual preparation in the capital `place`, and then an hour of the intent. */
  z.strictObject({
    type: z.literal('prepare'),
    who: z.number(),
    intent: nameOfType<Intent>(),
    place: z.string(),
    seconds: z.number(),
  }),
  /** Runs the group manager now, however long the preparations still have. */
  z.strictObject({ type: z.literal('manage') }),
  /** Has a bot leave its party when it is free to, or drop a pending invitation. */
  z.strictObject({ type: z.literal('dismiss'), who: z.number() }),
]);

export type GroupEvent =
  /** A bot's block of `instance` or `raid` is over. Without `wished` it only went to oblige others. `carried` means that the browser took it in. */
  {
    type: 'OUTING_ENDED';
    actor: string;
    intent: 'instance' | 'raid';
    place: string;
    wished: boolean;
    entered: boolean;
    cleared: boolean;
    carried: boolean;
  };

export const GROUP_EVENTS: readonly GroupEvent['type'][] = ['OUTING_ENDED'];

export const GROUP_REFUSALS = {
  'not-a-capital': 'A group is prepared in a capital that is open to its faction.',
  'not-recruiting': 'Only an intent that recruits can be prepared.',
  'no-destination': 'There is nowhere that the bot could go for that intent.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface Inputs {
    groups: z.output<typeof groupInputSchema>;
  }
  interface Events {
    groups: GroupEvent;
  }
  interface Refusals {
    groups: keyof typeof GROUP_REFUSALS;
  }
}

export interface FormingGroup {
  leader: string;
  intent: Intent;
  place: string;
  members: number;
  capacity: number;
  complete: boolean;
  lacking: Roles | null;
  secondsLeft: number;
}
