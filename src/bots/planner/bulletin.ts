import type { WorldMap } from '../../content/world-map.ts';
import type { Invitation, Member, Party, QueueEntry } from '../../realm/state.ts';

export type MemberRecord = Readonly<Omit<Member, 'stored' | 'account'>>;
export type PartyRecord = Readonly<Party>;

/** What the planner may know of the realm. */
export interface Bulletin {
  readonly seed: number;
  readonly tick: number;
  readonly clock: number;
  readonly invitations: readonly Readonly<Invitation>[];
  readonly queue: readonly Readonly<QueueEntry>[];
  member(id: number): MemberRecord | undefined;
  party(id: number): PartyRecord | undefined;
  /** Whether a dungeon or raid would admit the character as one of this leader's group. */
  wouldAdmit(id: number, leader: number, map: WorldMap): boolean;
}
