import type { Character, CharacterSummary } from '../protocol/bodies.ts';
import type { Ledger } from '../rules/ledger.ts';

/** The realm's record of one character. */
export interface Member {
  summary: CharacterSummary;
  account: string | null;
  /** The zone that holds it or is about to; null while it is offline. */
  zone: string | null;
  /** The character itself, while it is offline. */
  stored: Character | null;
}

export interface RealmState {
  nextId: number;
  /** In order of id. */
  members: Member[];
  ledger: Ledger;
}
