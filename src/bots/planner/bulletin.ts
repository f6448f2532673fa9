import type { Member, Party } from '../../realm/state.ts';

export type MemberRecord = Readonly<Omit<Member, 'stored' | 'account'>>;
export type PartyRecord = Readonly<Party>;

/** What the planner may know of the realm. */
export interface Bulletin {
  readonly seed: number;
  readonly tick: number;
  readonly clock: number;
  member(id: number): MemberRecord | undefined;
  party(id: number): PartyRecord | undefined;
}
