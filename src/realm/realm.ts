import type { Content } from '../content/content.ts';
import type { Settings } from '../content/settings.ts';
import type { GameEvent } from '../protocol/events.ts';
import { emptyOutbox, type Outbox } from '../protocol/messages.ts';
import { Parties } from './party/parties.ts';
import { Roster } from './roster.ts';
import type { RealmState } from './state.ts';

/** The owner of what spans maps. It reaches zones only through its outbox. */
export interface Realm {
  readonly content: Content;
  readonly settings: Settings;
  readonly state: RealmState;
  readonly roster: Roster;
  readonly parties: Parties;
  tick: number;
  outbox: Outbox;
}

export function openRealm(content: Content, settings: Settings, state: RealmState, tick: number): Realm {
  return {
    content,
    settings,
    state,
    roster: new Roster(state.members),
    parties: new Parties(state),
    tick,
    outbox: emptyOutbox(),
  };
}

export function tell(realm: Realm, ids: readonly number[], event: GameEvent): void {
  realm.outbox.announcements.push({ event, audience: { kind: 'characters', ids: [...ids] } });
}

export function nameOf(realm: Realm, id: number): string {
  return realm.roster.get(id)?.summary.name ?? '';
}
