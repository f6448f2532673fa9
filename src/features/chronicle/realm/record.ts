// Adding to the chronicle. The tick keeps only the recent entries, as stories; the rest is written from `CHRONICLED`.

import type { EntryKind } from '../../../content/society-line-keys.ts';
import { remember } from '../../../kernel/bounded.ts';
import { DAY_MS, HOUR_MS } from '../../../kernel/time.ts';
import type { GameEvent } from '../../../protocol/events.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { nameOf, proclaim, tell } from '../../../sim/realm/realm.ts';
import type { ChronicleEntry } from '../protocol.ts';
import type { Story } from '../state.ts';
import { ANNOUNCED, SEEN } from '../state.ts';
import { wordingOfEntry } from '../text.ts';

const STORIES_KEPT = 120;
const TALKED_ABOUT_MS = 3 * DAY_MS;

export interface Happening {
  kind: EntryKind;
  /** The characters that it is about. They know of it, if they are online. */
  who: readonly number[];
  guilds?: readonly string[];
  values: Record<string, string>;
  causes?: readonly (number | null | undefined)[];
  /** Who else saw it. With `everyone`, it is announced. */
  witnesses?: readonly number[] | 'everyone';
}

/** Gives the new story, whose entry's id can be a later one's cause. */
export function record(
  realm: Realm,
  { kind, who, guilds = [], values, causes = [], witnesses = [] }: Happening,
): Story {
  const { chronicle, members } = realm.state;
  const entry: ChronicleEntry = {
    id: chronicle.nextEntry++,
    at: realm.clock,
    kind,
    who: who.map((id) => nameOf(realm, id)).filter((name) => name !== ''),
    guilds: [...guilds],
    values,
    causes: [...new Set(causes.flatMap((id) => id ?? []))].sort((a, b) => a - b),
  };
  const story: Story = { entry, knownBy: {}, toldAt: {}, wrong: null };
  const isAnnounced = witnesses === 'everyone';
  for (const { summary, zone } of isAnnounced ? members : []) if (zone) story.knownBy[summary.id] = ANNOUNCED;
  for (const id of isAnnounced ? who : [...who, ...witnesses]) if (realm.roster.get(id)?.zone) story.knownBy[id] = SEEN;
  remember(chronicle.stories, story, STORIES_KEPT);

  const wording = wordingOfEntry(realm.content, entry);
  const event: GameEvent = {
    type: 'CHRONICLED',
    actor: entry.who[0] ?? '',
    entry: structuredClone(entry),
    text: wording[realm.settings.language],
    wording,
  };
  if (isAnnounced) proclaim(realm, event);
  else tell(realm, who, event);
  return story;
}

/** Records it only if nothing has been recorded under this key. Gives the id of the entry that has. */
export function recordFirst(realm: Realm, key: string, happening: Happening): number {
  const { firsts } = realm.state.chronicle;
  firsts[key] ??= record(realm, happening).entry.id;
  return firsts[key];
}

/** The newest of the recent entries that fit. */
export function latestEntry({ state }: Realm, fits: (entry: ChronicleEntry) => boolean): ChronicleEntry | undefined {
  return state.chronicle.stories.findLast(({ entry }) => fits(entry))?.entry;
}

/** What is common would bury what is not, so some kinds are recorded only now and then. */
export function isFreshKind(realm: Realm, kind: EntryKind, hours: number): boolean {
  return !latestEntry(realm, (entry) => entry.kind === kind && realm.clock - entry.at < hours * HOUR_MS);
}

export function forgetOldStories({ state: { chronicle }, clock }: Realm): void {
  chronicle.stories = chronicle.stories.filter(({ entry }) => Math.abs(clock - entry.at) < TALKED_ABOUT_MS);
}
