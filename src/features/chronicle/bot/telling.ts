// Which story a bot tells, and in what words. It tells only what it knows, and says how it knows.

import { GRIEVANCES } from '../../../content/society-line-keys.ts';
import { createRandom, pickWeighted } from '../../../kernel/random.ts';
import { HOUR_MS, ticks } from '../../../kernel/time.ts';
import { variantsOf } from '../../../rules/speech.ts';
import { DISLIKE } from '../../../sim/bots/acquaintances.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { PlannerHooks, ReportHandlers } from '../../../sim/bots/planner/rules.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { nameOf } from '../../../sim/realm/realm.ts';
import type { Prepared } from '../../talk/index.ts';
import { decidingTiesOf, regardOf } from '../../ties/index.ts';
import { wrongedFriendOf } from '../realm/hearing.ts';
import type { Story } from '../state.ts';
import { ANNOUNCED, SEEN } from '../state.ts';

/** A wronged bot tells its friends for this long. */
const COMPLAINS_MS = 6 * HOUR_MS;

/** The newest first. It does not speak of itself, unless it was wronged. */
function storiesKnownTo({ realm }: Planner, id: number): Story[] {
  const name = nameOf(realm, id);
  return realm.state.chronicle.stories
    .filter(
      ({ entry, knownBy, wrong }) =>
        knownBy[id] !== undefined && (wrong?.to.includes(id) || !Object.values(entry.values).includes(name)),
    )
    .reverse();
}

function sourceOf(
  { realm }: Planner,
  { knownBy }: Story,
  id: number,
): { source: 'seen' | 'announced' | 'told' | 'rumour'; teller: string } {
  const from = knownBy[id] ?? SEEN;
  const teller = nameOf(realm, from);
  return { source: from === SEEN ? 'seen' : from === ANNOUNCED ? 'announced' : teller ? 'told' : 'rumour', teller };
}

function wordsOfStory(planner: Planner, story: Story, id: number): Pick<Prepared, 'key' | 'values'> {
  const { kind, values } = story.entry;
  const grievance = story.wrong?.to.includes(id) ? GRIEVANCES.find((each) => each === kind) : undefined;
  return {
    key: grievance ? `story.own.${grievance}` : `story.${kind}`,
    values: { ...values, entry: String(story.entry.id), teller: sourceOf(planner, story, id).teller },
  };
}

function tellStory(planner: Planner, bot: BotRecord, story: Story, to: string | null): void {
  const { key, values } = wordsOfStory(planner, story, bot.id);
  const frame = `news.${sourceOf(planner, story, bot.id).source}`;
  const variantOf = (each: string): number => (bot.id + story.entry.id) % variantsOf(planner.content.lines, each);
  const { language } = bot.personality;
  const voice = key.startsWith('story.own.') ? null : { key: frame, variant: variantOf(frame) };
  const say = { key, values, variant: variantOf(key), ...(voice && { voice }), ...(language && { language }) };
  planner.command(bot, { type: 'chat', channel: to === null ? 'say' : 'whisper', to, say });
}

/** It skips what its partner has heard already, and what has just been told in this place. */
export const gossip: NonNullable<ReportHandlers['gossip']> = (planner, bot, { partner }) => {
  const { realm, settings } = planner;
  const map = realm.roster.get(bot.id)?.summary.map ?? '';
  const isStale = ({ toldAt }: Story): boolean =>
    Object.hasOwn(toldAt, map) && realm.tick - (toldAt[map] ?? 0) < ticks(settings.repeatAfterSeconds);
  const news = storiesKnownTo(planner, bot.id).filter(
    (story) => story.knownBy[partner] === undefined && !isStale(story),
  );
  const random = createRandom(realm.seed, `gossip ${bot.id} ${realm.tick}`);
  const story = pickWeighted(
    random,
    news,
    ({ entry, wrong }) => (wrong ? 3 : 1) / (6 + (realm.clock - entry.at) / HOUR_MS),
  );
  if (!story) return;
  story.toldAt[map] = realm.tick;
  tellStory(planner, bot, story, null);
};

/** Each who was wronged whispers it to one friend at a time. */
export function complainToFriends(planner: Planner): void {
  const { realm, settings } = planner;
  for (const story of settings.chatter > 0 ? realm.state.chronicle.stories : []) {
    if (!story.wrong || realm.clock - story.entry.at > COMPLAINS_MS) continue;
    for (const victim of story.wrong.to.flatMap((id) => (realm.roster.get(id)?.zone && planner.get(id)) || [])) {
      const friend = decidingTiesOf(realm, victim.id).find(
        ({ id }) =>
          story.knownBy[id] === undefined &&
          realm.roster.get(id)?.zone &&
          wrongedFriendOf(realm, story, id) !== undefined &&
          regardOf(realm, victim.id, id) > 0,
      );
      if (friend) tellStory(planner, victim, story, nameOf(realm, friend.id));
    }
  }
}

/** The newest that the asker has not heard, of whoever the question names. */
export const answerWithNews: PlannerHooks['prepareReply'] = (
  planner,
  bot,
  { speaker, understanding: { meaning, who } },
) => {
  const { realm } = planner;
  const isFriendly =
    realm.roster.get(bot.id)?.summary.faction === speaker.faction && regardOf(realm, bot.id, speaker.id) > DISLIKE;
  if (meaning !== 'ask-news' || !isFriendly) return undefined;
  const subject = realm.roster.named(who ?? '')?.summary.name;
  const known = storiesKnownTo(planner, bot.id).filter(
    ({ entry }) => subject === undefined || entry.who.includes(subject),
  );
  const story = known.find(({ knownBy }) => knownBy[speaker.id] === undefined) ?? known[0];
  if (!story) return undefined;
  const { source, teller } = sourceOf(planner, story, bot.id);
  return {
    ...wordsOfStory(planner, story, bot.id),
    reason: `that is entry ${story.entry.id} of the chronicle`,
    frame: `answer.news.${source}`,
    because: { key: `answer.source.${source}`, values: { teller } },
  };
};
