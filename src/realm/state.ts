import type { Character, CharacterSummary } from '../protocol/bodies.ts';
import type { Order } from '../protocol/parties.ts';
import type { Ledger } from '../rules/ledger.ts';

export const NO_PARTY = 0;

/** The realm's record of one character. */
export interface Member {
  summary: CharacterSummary;
  account: string | null;
  /** The zone that holds it or is about to; null while it is offline. */
  zone: string | null;
  party: number;
  /** When its AFK flag was set, or NEVER. */
  afkSince: number;
  /** The character itself, while it is offline. */
  stored: Character | null;
}

export interface Party {
  id: number;
  leader: number;
  /** Two or more, in the order of joining. */
  members: number[];
  order: Order;
  /** When its leader last did anything. */
  activeAt: number;
  /** When its leader took over, or the server restarted. Nothing before counts against the leader. */
  watchedFrom: number;
  /** The zones that hold a copy. */
  copiesIn: string[];
}

export interface Invitation {
  from: number;
  to: number;
  expires: number;
}

export interface RealmState {
  nextId: number;
  nextParty: number;
  /** In order of id. */
  parties: Party[];
  /** The oldest first. Nobody has more than one. */
  invitations: Invitation[];
  /** In order of id. */
  members: Member[];
  ledger: Ledger;
}
