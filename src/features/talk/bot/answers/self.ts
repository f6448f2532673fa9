// What a bot tells of itself, and of what it has lived through.

import { entryOf } from '../../../../content/content.ts';
import { isBuiltInIntent } from '../../../../content/schema/bots.ts';
import { MAX_LEVEL } from '../../../../content/schema/common.ts';
import type { Gear } from '../../../../content/schema/items.ts';
import { SLOTS } from '../../../../content/schema/items.ts';
import type { WorldMap } from '../../../../content/world-map.ts';
import { NEVER, seconds, ticks } from '../../../../kernel/time.ts';
import { STANDINGS } from '../../../../protocol/people.ts';
import { healthShare } from '../../../../rules/condition.ts';
import { gearIn, scoreOf } from '../../../../rules/gear.ts';
import type { Acquaintance } from '../../../../sim/bots/acquaintances.ts';
import { acquaintanceIn, DISLIKE, LIKING, opinionNow } from '../../../../sim/bots/acquaintances.ts';
import { mapOf } from '../../../../sim/bots/orders.ts';
import type { Bot } from '../../../../sim/bots/pilot/bot.ts';
import { feelingFor } from '../../../../sim/bots/pilot/bot.ts';
import { isUnderPerson } from '../../../parties/index.ts';
import { isBoundElsewhere } from '../../../travel/index.ts';
import { doingOf, reply } from '../../reply.ts';
import type { Conversation, Hearing, Prepared, Reply } from '../../state.ts';

const LIKINGS = ['sociability', 'aggression', 'curiosity', 'diligence'] as const;
const DEATH_IS_NEWS_FOR = ticks(3600);

const habit = (prepared: Prepared): Reply => ({ ...prepared, isHabit: true });

function origin({ context: { content }, self }: Bot): Reply {
  const capital = entryOf(content.maps, entryOf(content.factions, self.faction).capital);
  const spot = capital.spots[self.id % Math.max(1, capital.spots.length)];
  const told = reply('answer.tell.origin', "it comes from its faction's capital", {
    place: capital.name,
    spot: spot?.name ?? capital.name,
  });
  return { ...habit(told), subject: { place: spot ? `${capital.id}/${spot.id}` : capital.id } };
}

function wellbeing({ self }: Bot): Reply {
  if (self.life !== 'alive') return reply('answer.tell.wellbeing.dead', 'it is dead');
  if (self.health >= self.maxHealth) return reply('answer.tell.wellbeing.well', 'it is unhurt');
  return reply('answer.tell.wellbeing.hurt', 'it is hurt', { count: Math.floor(100 * healthShare(self)) });
}

function leaderName({ context: { team } }: Bot): string {
  return team?.members.find(({ id }) => id === team.leader)?.name ?? '';
}

function isLed({ context: { team }, self }: Bot): boolean {
  return team !== undefined && team.leader !== self.id;
}

export function activityOf(bot: Bot): Reply {
  const { context, self, pilot } = bot;
  const { intent, place } = pilot.orders;
  const enemy = self.stance !== 'peace' && intent !== 'training' && context.enemy(self.target);
  const favour = pilot.talk?.favour;
  if (enemy) return reply('answer.tell.activity.fighting', 'it is in a fight', { monster: context.nameOf(enemy) });
  if (self.life !== 'alive') return reply('answer.dead', 'it is dead', { place: context.map.name });
  if (favour?.kind === 'lead') return reply('answer.tell.activity.leading', 'it leads someone', { name: favour.name });
  if (isUnderPerson(bot))
    return reply('answer.party', 'a person leads it', { place: context.map.name, name: leaderName(bot) });
  const goal = context.content.maps.get(mapOf(place));
  if (goal && isBoundElsewhere(bot))
    return {
      ...reply('answer.tell.activity.travelling', 'its intent is on another map', { place: goal.name }),
      subject: { place: goal.id },
    };
  return {
    ...reply(`answer.${isBuiltInIntent(intent) ? intent : 'leisure'}`, `its intent is ${intent}`, {
      place: context.map.name,
    }),
    subject: { place: context.map.id },
  };
}

function why(bot: Bot, { speaker }: Hearing, thread: Conversation | undefined): Reply {
  const { self, pilot, context } = bot;
  if (thread?.because) return { ...thread.because, reason: 'that is behind its last answer' };
  const known = acquaintanceIn(pilot.memory, speaker.id);
  if (known && feelingFor(bot, speaker.id) <= DISLIKE)
    return reply('answer.tell.why.deed', 'it dislikes the speaker', { name: known.name, deed: known.deed });
  if (context.tick < self.fightingUntil && self.attackers.length > 0)
    return reply('answer.tell.why.danger', 'it is under attack');
  if (isLed(bot)) return reply('answer.tell.why.leader', 'it follows its leader', { name: leaderName(bot) });
  if (pilot.orders.source === 'manual') return reply('answer.tell.why.asked', 'the operator has set its intent');
  return reply('answer.tell.why.plan', 'its day plan says so', { doing: doingOf(pilot.orders.intent) });
}

export function bestGearOf({ context, self }: Bot): Gear[] {
  return SLOTS.flatMap((slot) => gearIn(context.content, self.gear, slot) ?? []).sort(
    (a, b) => scoreOf(b) - scoreOf(a),
  );
}

function gear(bot: Bot): Reply {
  const worn = bestGearOf(bot);
  const [best] = worn;
  if (!best) return reply('answer.tell.gear.none', 'it wears nothing');
  return {
    ...reply('answer.tell.gear', 'that is the best that it wears', { item: best.name, count: worn.length }),
    subject: { item: best.id },
  };
}

/** The latest that it remembers of anyone but the listener. */
export function latestDeed({ pilot }: Bot, listener: number): Acquaintance | undefined {
  return pilot.memory
    .filter(({ id, deed }) => id !== listener && !STANDINGS.includes(deed))
    .sort((a, b) => b.at - a.at)[0];
}

function news(bot: Bot, { speaker }: Hearing): Reply {
  const { pilot, context } = bot;
  const latest = latestDeed(bot, speaker.id);
  const diedAt = pilot.deaths.at(-1);
  if (diedAt !== undefined && context.tick - diedAt < DEATH_IS_NEWS_FOR && diedAt > (latest?.at ?? NEVER))
    return reply('answer.tell.news.death', 'it has lately died', {
      count: Math.max(2, Math.round(seconds(context.tick - diedAt) / 60)),
    });
  if (!latest) return reply('answer.tell.news.none', 'it remembers nothing');
  return {
    ...reply('answer.tell.news', 'that is its latest memory', { name: latest.name, deed: latest.deed }),
    subject: { who: latest.name },
  };
}

function opinionOfPlace({ context: { content }, self }: Bot, map: WorldMap): Reply {
  const values = { place: map.name, level: self.level };
  const [lowest, highest] = map.levels ?? [1, MAX_LEVEL];
  if (content.factions.has(map.territory) && map.territory !== self.faction)
    return reply('answer.tell.opinion.hostile', "it is the enemy's land", values);
  const verdict = self.level < lowest ? 'hard' : self.level > highest ? 'outgrown' : 'fitting';
  return reply(`answer.tell.opinion.${verdict}`, `the map is for levels ${lowest} to ${highest}`, values);
}

function opinion(bot: Bot, { speaker, understanding: { who, place, about } }: Hearing): Reply {
  const { content } = bot.context;
  const map = content.maps.get(mapOf(place ?? ''));
  if (map) return opinionOfPlace(bot, map);
  const name = about === 'speaker' ? speaker.name : who;
  if (!name || [content.classes, content.monsters, content.npcs].some((table) => table.has(name)))
    return reply('answer.tell.opinion.none', 'it has opinions of people and places only');
  const known = bot.pilot.memory.find((each) => each.name === name);
  const feeling = known ? opinionNow(known, bot.context.tick, bot.settings.encounters) : 0;
  const whose = name === speaker.name ? 'you' : 'opinion';
  if (!known || Math.abs(feeling) < LIKING)
    return reply(`answer.tell.${whose}.stranger`, 'it has no strong memory of them', { name });
  const told = reply(
    `answer.tell.${whose}.${feeling > 0 ? 'liked' : 'disliked'}`,
    `its opinion of them is ${feeling.toFixed(2)}`,
    { name },
  );
  return { ...told, because: { key: 'answer.tell.why.deed', values: { name, deed: known.deed } } };
}

export const SELF_ANSWERS = {
  'ask-name': ({ self, context }: Bot): Reply =>
    habit(
      reply('answer.tell.name', 'that is who it is', {
        name: self.name,
        level: self.level,
        class: entryOf(context.content.classes, self.class).name,
      }),
    ),
  'ask-origin': origin,
  'ask-likes': ({ pilot: { personality } }: Bot): Reply => {
    const trait = LIKINGS.reduce((strongest, other) =>
      personality[other] > personality[strongest] ? other : strongest,
    );
    return habit(reply(`answer.tell.likes.${trait}`, `its strongest trait is ${trait}`));
  },
  'ask-wellbeing': wellbeing,
  'ask-joke': (): Reply => habit(reply('answer.tell.joke', 'that is its joke')),
  'ask-topics': (): Reply => habit(reply('answer.tell.topics', 'that is what it understands')),
  'ask-bot': (): Reply => habit(reply('answer.tell.bot', 'it is a bot')),
  'ask-activity': activityOf,
  'ask-plan': activityOf,
  'ask-why': why,
  'ask-gear': gear,
  'ask-news': news,
  'ask-opinion': opinion,
};
