import { z } from 'zod';
import { command, idField } from '../../protocol/fields.ts';

const BOUNTY_KINDS = ['kill', 'gather', 'dungeon'] as const;
export type BountyKind = (typeof BOUNTY_KINDS)[number];

/** A character holds at most this many. */
export const MOST_BOUNTIES = 5;

export const bountySchema = z.strictObject({
  /** Its kind and subject, as in `kill/young-wolf`. */
  id: z.string(),
  kind: z.enum(BOUNTY_KINDS),
  /** The id of a monster, of a resource, or of a dungeon that is to be cleared. */
  subject: z.string(),
  /** Where it can be done: a map, and the spot there if there is one. */
  map: z.string(),
  spot: z.string().nullable(),
  needed: z.number(),
  done: z.number(),
  zen: z.number(),
  experience: z.number(),
  item: z.string().nullable(),
});
export type Bounty = z.output<typeof bountySchema>;

export type BountyEvent =
  | { type: 'BOUNTY_TAKEN' | 'BOUNTY_DROPPED' | 'BOUNTY_MET'; actor: string; kind: BountyKind; subject: string }
  | {
      type: 'BOUNTY_PAID';
      actor: string;
      kind: BountyKind;
      subject: string;
      zen: number;
      experience: number;
      item: string | null;
    };

export const BOUNTY_EVENTS: readonly BountyEvent['type'][] = [
  'BOUNTY_TAKEN',
  'BOUNTY_DROPPED',
  'BOUNTY_MET',
  'BOUNTY_PAID',
];

export const bountyCharacterSchema = z.strictObject({
  bounties: z.array(bountySchema),
});

export const bountyCommandSchema = z.discriminatedUnion('type', [
  command('bounty-take', 'Takes a bounty at a board within reach.', { bounty: idField }),
  command('bounty-claim', 'Claims the reward for a finished bounty, at a board.', { bounty: idField }),
  command('bounty-drop', 'Gives up a bounty.', { bounty: idField }),
]);

export const BOUNTY_REFUSALS = {
  'no-board': 'You need to be at a bounty board.',
  'not-offered': 'The board has no such bounty for you.',
  'bounty-held': 'You have taken that bounty already.',
  'too-many-bounties': 'You hold as many bounties as you can.',
  'no-bounty': 'You have taken no such bounty.',
  'bounty-unmet': 'That bounty is not done yet.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface ZenCauses {
    bounties: 'bounties';
  }
  interface CharacterFields extends z.output<typeof bountyCharacterSchema> {}
  interface Commands {
    bounties: z.output<typeof bountyCommandSchema>;
  }
  interface Events {
    bounties: BountyEvent;
  }
  interface Refusals {
    bounties: keyof typeof BOUNTY_REFUSALS;
  }
  interface SelfViewFields {
    bounties: Bounty[];
    /** What the board within reach has for it, or null with none in reach. */
    board: Bounty[] | null;
  }
}
