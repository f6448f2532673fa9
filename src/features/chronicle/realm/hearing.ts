// News passes from one who knows it to those who hear it told.

import { ask } from '../../../kernel/hooks.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import type { RealmMessage } from '../../../protocol/messages.ts';
import { FRIENDSHIP, GRUDGE } from '../../../sim/bots/acquaintances.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { nameOf, tell } from '../../../sim/realm/realm.ts';
import type { RealmHandlers } from '../../../sim/realm/rules.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { isIgnoring } from '../../friends/index.ts';
import { impress, regardOf } from '../../ties/index.ts';
import type { Story } from '../state.ts';

/** It takes a friend's side if it likes the friend this much. */
const TAKES_SIDES_FROM = 0.3;

/** The friend on whose account this bot would think less of the wrongdoer, if it heard the story. */
export function wrongedFriendOf(realm: Realm, { wrong }: Story, hearer: number): number | undefined {
  if (!wrong || !realm.isBot(hearer) || hearer === wrong.by || wrong.to.includes(hearer)) return undefined;
  const regard = regardOf(realm, hearer, wrong.by);
  if (regard <= GRUDGE || regard >= FRIENDSHIP || !realm.roster.get(wrong.by)) return undefined;
  return wrong.to.find((victim) => regardOf(realm, hearer, victim) >= TAKES_SIDES_FROM);
}

function listenersOf(
  realm: Realm,
  teller: Member,
  { channel, to, near }: RealmMessage & { type: 'news-told' },
): readonly number[] {
  if (channel === 'say') return near;
  if (channel === 'whisper') return [realm.roster.named(to ?? '')?.summary.id ?? NOBODY];
  const listeners = ask(realm.hooks.listenersOf, realm, teller, channel) ?? [];
  return typeof listeners === 'string' ? [] : listeners;
}

/** Nobody listens to the other faction. */
export const hearNews: NonNullable<RealmHandlers['news-told']> = (realm, told) => {
  const teller = realm.roster.get(told.from);
  const story = realm.state.chronicle.stories.find(({ entry }) => entry.id === told.entry);
  if (!teller || story?.knownBy[told.from] === undefined) return;
  for (const id of listenersOf(realm, teller, told)) {
    const hearer = realm.roster.get(id);
    if (!hearer?.zone || hearer.summary.faction !== teller.summary.faction || isIgnoring(hearer, teller)) continue;
    if (story.knownBy[id] !== undefined) continue;
    story.knownBy[id] = told.from;
    tell(realm, [], { type: 'NEWS_TOLD', actor: teller.summary.name, target: hearer.summary.name, entry: told.entry });
    const friend = wrongedFriendOf(realm, story, id);
    if (story.wrong && friend !== undefined)
      impress(realm, id, story.wrong.by, { deed: 'hearsay', about: nameOf(realm, friend), entry: told.entry });
  }
};
