import type { Content } from '../../content/content.ts';
import type { Settings } from '../../content/settings.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { emptyOutbox, type Outbox } from '../../protocol/messages.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import { Parties } from '../../features/parties/realm/party-index.ts';
import { Roster } from './roster.ts';
import type { Member, RealmState } from './state.ts';

/** The owner of what spans maps. It reaches zones only through its outbox. */
export interface Realm {
  readonly content: Content;
  readonly settings: Settings;
  readonly state: RealmState;
  readonly roster: Roster;
  readonly parties: Parties;
  tick: number;
  clock: number;
  outbox: Outbox;
}

/** A command's check gives a refusal, or the step that carries it out and cannot fail. */
export type RealmCheckResult = Refusal | (() => void);

export function openRealm(
  content: Content,
  settings: Settings,
  state: RealmState,
  { tick, clock }: { tick: number; clock: number },
): Realm {
  return {
    content,
    settings,
    state,
    roster: new Roster(state.members),
    parties: new Parties(state),
    tick,
    clock,
    outbox: emptyOutbox(),
  };
}

export function tell(realm: Realm, ids: readonly number[], event: GameEvent): void {
  realm.outbox.announcements.push({ event, audience: { kind: 'characters', ids: [...ids] } });
}

export function proclaim(realm: Realm, event: GameEvent): void {
  realm.outbox.announcements.push({ event, audience: { kind: 'everyone' } });
}

export function nameOf(realm: Realm, id: number): string {
  return realm.roster.get(id)?.summary.name ?? '';
}

/** Itself, if it has no party. */
export function leaderOf(realm: Realm, member: Member): Member {
  const party = realm.parties.get(member.party);
  return (party && realm.roster.get(party.leader)) ?? member;
}

/** Its party's members, or itself alone. */
export function groupOf(realm: Realm, member: Member): Member[] {
  return realm.parties.get(member.party)?.members.flatMap((id) => realm.roster.get(id) ?? []) ?? [member];
}
