// Conversations among bots: a question, its true answer, and a last word.

import { entryOf } from '../../../content/content.ts';
import { entriesOf } from '../../../kernel/extensible.ts';
import { between, pick, shuffled } from '../../../kernel/random.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import { NO_GOAL, NOBODY } from '../../../protocol/bodies.ts';
import { sellingPrice } from '../../../rules/prices.ts';
import { isBoss } from '../../../rules/ranks.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { concernOf, isSettled } from '../../../sim/bots/pilot/bot.ts';
import type { StepKind } from '../../../sim/bots/pilot/errands/run.ts';
import { errand, face } from '../../../sim/bots/pilot/errands/steps.ts';
import { feelsLikeTalking, line, speak } from '../../../sim/bots/pilot/social/speech.ts';
import type { Errand, Step } from '../../../sim/bots/pilot/state.ts';
import { freshVariants } from '../../chat/index.ts';
import { dungeonsFor, huntingGroundsFor } from '../geography.ts';
import type { Understanding } from '../protocol.ts';
import { bestGearOf, latestDeed } from './answers/self.ts';
import { keepConversation } from './conversations.ts';

type Topic = 'gear' | 'hunt' | 'price' | 'craft' | 'dungeon' | 'people';

interface Exchange {
  asked?: Record<string, string>;
  told: Record<string, string>;
  /** What a person who joins in may ask more about. */
  about: Understanding;
}

const EXCHANGES: Record<Topic, (asker: Bot, teller: Bot) => Exchange | undefined> = {
  gear(_asker, teller) {
    const [best] = bestGearOf(teller);
    return best && { told: { item: best.name }, about: { meaning: 'ask-gear', item: best.id } };
  },
  hunt({ self, context, pilot }) {
    const ground = pick(pilot.random, huntingGroundsFor(context.content, self.faction, self.level));
    return (
      ground && {
        told: { monster: ground.monster.name, spot: ground.spot.name, place: ground.map.name },
        about: { meaning: 'ask-advice', place: `${ground.map.id}/${ground.spot.id}` },
      }
    );
  },
  price({ self, context, pilot }) {
    const item = context.content.items.get(pick(pilot.random, self.bag)?.item ?? '');
    return item && sellingPrice(item) > 0
      ? {
          asked: { item: item.name },
          told: { price: String(sellingPrice(item)) },
          about: { meaning: 'ask-price', item: item.id },
        }
      : undefined;
  },
  craft: (_asker, { self, context }) => ({
    told: { profession: entryOf(context.content.professions, self.profession).name, level: String(self.level) },
    about: { meaning: 'ask-likes', amenity: 'workshop' },
  }),
  dungeon({ self, context: { content }, pilot }) {
    const map = pick(pilot.random, dungeonsFor(content, self.level));
    const boss = map?.spawns.map(({ monster }) => entryOf(content.monsters, monster)).findLast(isBoss);
    return (
      map && boss && { told: { place: map.name, monster: boss.name }, about: { meaning: 'ask-advice', place: map.id } }
    );
  },
  people(asker, teller) {
    const latest = latestDeed(teller, asker.self.id);
    return (
      latest && { told: { name: latest.name, deed: latest.deed }, about: { meaning: 'ask-opinion', who: latest.name } }
    );
  },
};

const JOINABLE_FOR = ticks(40);

export function isIdleInCompany(bot: Bot): boolean {
  const { pilot, self } = bot;
  return (
    concernOf(pilot) === 'activity' &&
    pilot.remarks.length === 0 &&
    isSettled(bot) &&
    self.goal === NO_GOAL &&
    self.pose !== 'sleep' &&
    self.stance === 'peace' &&
    !self.task
  );
}

/** Has a bot drop what it is idly doing for this. */
export function drawIn(bot: Bot, shared: Errand): void {
  bot.pilot.errand = { ...shared, cutAt: bot.pilot.errand?.cutAt ?? NEVER };
  bot.wake(bot.context.tick + 1);
}

function converse(asker: Bot, teller: Bot): number | undefined {
  const { tick } = asker.context;
  const { random } = asker.pilot;
  const isFresh = (topic: Topic): boolean =>
    freshVariants(asker, `chat.ask.${topic}`).length > 0 &&
    freshVariants(teller, `chat.tell.${topic}`).length > 0 &&
    freshVariants(asker, `chat.close.${topic}`).length > 0;
  const topic = shuffled(
    random,
    entriesOf(EXCHANGES).map(([each]) => each),
  ).find(isFresh);
  const exchange = topic && EXCHANGES[topic](asker, teller);
  if (!topic || !exchange) return undefined;
  const toldAt = tick + between(random, ticks(3), ticks(5));
  const closedAt = toldAt + between(random, ticks(3), ticks(5));
  speak(
    asker,
    line(`chat.ask.${topic}`, { name: teller.self.name, level: String(asker.self.level), ...exchange.asked }),
  );
  teller.pilot.remarks.push({ ...line(`chat.tell.${topic}`, exchange.told), at: toldAt });
  asker.pilot.remarks.push({ ...line(`chat.close.${topic}`), at: closedAt });
  drawIn(
    teller,
    errand(`talking with ${asker.self.name}`, face(asker.self), { type: 'wait', ticks: closedAt - tick + ticks(2) }),
  );
  for (const bot of [asker, teller])
    keepConversation(bot, {
      partner: NOBODY,
      until: tick + JOINABLE_FOR,
      attendsUntil: 0,
      topic: { ...exchange.about },
      last: null,
      because: null,
      landmark: null,
    });
  return closedAt - tick;
}

export const conversing: StepKind<'converse'> = {
  patience: () => ticks(12),
  timed: true,
  run(bot, { partner, odds }, begins) {
    if (!begins) return bot.pilot.remarks.length > 0 ? ticks(2) : 'done';
    const teller = bot.context.contact(partner, 4)?.faction === bot.self.faction ? bot.peer(partner) : undefined;
    return (teller && isIdleInCompany(teller) && feelsLikeTalking(bot, odds) && converse(bot, teller)) || 'done';
  },
};

/** With this chance, an average bot begins a conversation with another. */
export function chatWith(partner: { id: number }, odds: number): Step {
  return { type: 'converse', partner: partner.id, odds };
}
