import { z } from 'zod';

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
