// Pages of the whole chronicle. They are read outside the tick.

import { ask } from '../../kernel/hooks.ts';
import type { ChronicleQuestion } from '../../protocol/wire/client-messages.ts';
import { inWords } from '../../rules/goods-text.ts';
import type { Realm } from '../../sim/realm/realm.ts';
import type { RequestRule } from '../../sim/realm/rules.ts';
import type { Member } from '../../sim/realm/state.ts';
import { timeOfDay } from '../talk/index.ts';
import type { ChroniclePage, ChroniclePort, ChronicleQuery } from './protocol.ts';
import { wordingOfEntry } from './text.ts';

export const PAGE_SIZE = 25;
/** "Those I know" looks this far back. A search for many names at once is slow over more. */
const KNOWN_ENTRIES = 5000;
const LISTED = 10;

export async function readPage(
  { content }: Realm,
  port: ChroniclePort,
  query: Omit<ChronicleQuery, 'limit'>,
): Promise<ChroniclePage> {
  const found = await port.find({ ...query, limit: PAGE_SIZE + 1 });
  const entries = found.slice(0, PAGE_SIZE);
  const ids = [...new Set(entries.flatMap(({ causes }) => causes))];
  const earlier = ids.length > 0 ? await port.find({ ids, limit: ids.length }) : [];
  return {
    entries: entries.map((entry) => {
      const { id, at, kind, who, guilds } = entry;
      const causes = earlier.filter((cause) => entry.causes.includes(cause.id));
      return {
        id,
        at,
        kind,
        who,
        guilds,
        text: wordingOfEntry(content, entry),
        causes: causes.map((cause) => ({ id: cause.id, at: cause.at, text: wordingOfEntry(content, cause) })),
      };
    }),
    hasMore: found.length > PAGE_SIZE,
  };
}

/** Itself, its ties and listed friends, and the guilds of them all. */
function namesKnownTo(realm: Realm, { summary, ties, friends }: Member): string[] {
  const known = [summary.id, ...ties.map(({ id }) => id), ...friends].flatMap((id) => realm.roster.get(id) ?? []);
  const guilds = known.flatMap((member) => ask(realm.hooks.guildNameOf, realm, member) ?? []);
  return [...new Set([...known.map((member) => member.summary.name), ...guilds])];
}

/** What a player asks for. `name` narrows it to one character or guild. */
export function queryOf(
  realm: Realm,
  asker: Member | undefined,
  { scope, name, before }: ChronicleQuestion,
): Omit<ChronicleQuery, 'limit'> {
  const { nextEntry } = realm.state.chronicle;
  const names = name ? [name] : scope === 'all' || !asker ? undefined : namesKnownTo(realm, asker);
  const missed = scope === 'away' ? (asker?.missed ?? { after: nextEntry, before: null }) : null;
  const oldest = scope === 'all' ? 0 : nextEntry - KNOWN_ENTRIES;
  return {
    names,
    after: Math.max(oldest, missed?.after ?? 0),
    before: Math.min(before ?? nextEntry, missed?.before ?? nextEntry),
  };
}

/** For a client without a window for it. */
export const listLatest: RequestRule<'chronicle'> = ({ content, state }) => ({
  result: inWords(
    (language) =>
      state.chronicle.stories
        .slice(-LISTED)
        .map(({ entry }) => `${timeOfDay(entry.at)} ${wordingOfEntry(content, entry)[language]}`)
        .join('\n') || { en: 'Nothing has happened lately.', de: 'In letzter Zeit ist nichts geschehen.' }[language],
  ),
});
