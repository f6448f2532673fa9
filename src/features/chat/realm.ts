// The channels whose listeners only the realm knows.

import { ask } from '../../kernel/hooks.ts';
import type { Channel } from '../../protocol/commands.ts';
import type { Refusal } from '../../protocol/refusals.ts';
import { wordsOf } from '../../rules/speech.ts';
import type { RequestResult } from '../../sim/realm/parcels.ts';
import type { Realm } from '../../sim/realm/realm.ts';
import { tell } from '../../sim/realm/realm.ts';
import type { RequestRule } from '../../sim/realm/rules.ts';
import type { Member } from '../../sim/realm/state.ts';
import { isIgnoring } from '../friends/index.ts';

export const relay: RequestRule<'chat'> = (realm, actor, { channel, to, say }) => {
  const words = wordsOf(realm.content, realm.settings.language, say);
  if (channel === 'whisper') return whisper(realm, actor, to ?? '', words);
  const listeners = ask(realm.hooks.listenersOf, realm, actor, channel) ?? 'unknown-command';
  if (typeof listeners === 'string') return listeners;
  return () => tell(realm, listeners, { type: 'CHAT', actor: actor.summary.name, channel, ...words });
};

function whisper(realm: Realm, speaker: Member, to: string, words: ReturnType<typeof wordsOf>): RequestResult {
  const listener = realm.roster.named(to);
  if (!listener?.zone) return listener ? 'offline' : 'unknown-character';
  if (isIgnoring(listener, speaker)) return 'ignored';
  const [from, { id, name }] = [speaker.summary, listener.summary];
  return () =>
    tell(realm, [from.id, id], { type: 'CHAT', actor: from.name, channel: 'whisper', target: name, ...words });
}

declare module '../../sim/extensions.ts' {
  interface FeatureRealmHooks {
    /** Who hears the speaker on a channel that this feature serves, or why nobody does. */
    listenersOf(realm: Realm, speaker: Member, channel: Channel): readonly number[] | Refusal | undefined;
  }
}
