import type { Content } from '../content/content.ts';
import type { Settings } from '../content/settings.ts';
import { emptyOutbox, type Outbox } from '../protocol/messages.ts';
import { Roster } from './roster.ts';
import type { RealmState } from './state.ts';

/** The owner of what spans maps. It reaches zones only through its outbox. */
export interface Realm {
  readonly content: Content;
  readonly settings: Settings;
  readonly state: RealmState;
  readonly roster: Roster;
  outbox: Outbox;
}

export function openRealm(content: Content, settings: Settings, state: RealmState): Realm {
  return { content, settings, state, roster: new Roster(state.members), outbox: emptyOutbox() };
}
