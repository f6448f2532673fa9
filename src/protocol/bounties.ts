const BOUNTY_KINDS = ['kill', 'gather', 'dungeon'] as const;
export type BountyKind = (typeof BOUNTY_KINDS)[number];

/** A character holds at most this many. */
export const MOST_BOUNTIES = 5;

export interface Bounty {
  /** Its kind and subject, as in `kill/young-wolf`. */
  id: string;
  kind: BountyKind;
  /** The id of a monster, of a resource, or of a dungeon that is to be cleared. */
  subject: string;
  /** Where it can be done: a map, and the spot there if there is one. */
  map: string;
  spot: string | null;
  needed: number;
  done: number;
  zen: number;
  experience: number;
  item: string | null;
}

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
