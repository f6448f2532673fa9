// What a bot has agreed to do: lead a person somewhere, or go to them.

import type { LineKey } from '../../../content/line-keys.ts';
import { isInstance } from '../../../content/world-map.ts';
import { within } from '../../../kernel/geometry.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import type { Crossing, Whereabouts } from '../../../nav/travel-graph.ts';
import { travelGraphOf } from '../../../nav/travel-graph.ts';
import { NO_GOAL } from '../../../protocol/bodies.ts';
import { SERVICE_RANGE } from '../../../rules/ranges.ts';
import type { Bot, Concern, Progress } from '../../../sim/bots/pilot/bot.ts';
import { runErrand } from '../../../sim/bots/pilot/errands/run.ts';
import { approach } from '../../../sim/bots/pilot/errands/walking.ts';
import type { Errand } from '../../../sim/bots/pilot/state.ts';
import type { SeenFighter } from '../../../sim/zone/views/bot-context.ts';
import { goOnTrip, legToward } from '../../travel/index.ts';
import { reply } from '../reply.ts';
import type { Favour, Hearing, Landmark, Reply } from '../state.ts';
import { isBusy } from './attention.ts';
import { talkOf } from './conversations.ts';
import { sayTo } from './speaking.ts';

/** It waits for a person who has fallen this far behind. */
const LEADS_BY = 8;
const ARRIVES_WITHIN = 3;
/** Long enough for the next ferry. */
const PATIENCE = ticks(100);
const CALLS_AFTER = ticks(8);
const MEETING_PATIENCE = ticks(300);

type Leading = Extract<Favour, { kind: 'lead' }>;

function partnerOf({ speaker, understanding }: Hearing): Pick<Favour, 'person' | 'name' | 'language'> {
  return { person: speaker.id, name: speaker.name, language: understanding.language ?? null };
}

function sayAside(bot: Bot, { person, name }: Favour, key: LineKey, values: Record<string, string> = {}): void {
  sayTo(bot, { id: person, name }, { key, values: { name, ...values } });
}

function takeOn(bot: Bot, favour: Favour): void {
  talkOf(bot).favour = favour;
  bot.pilot.errand = null;
}

/** Gives whether it had one for this person. */
export function dropFavour({ pilot }: Bot, person: number): boolean {
  if (pilot.talk?.favour?.person !== person) return false;
  pilot.talk.favour = null;
  return true;
}

export function isFreeFor(bot: Bot, person: number): boolean {
  const { context, pilot } = bot;
  if (context.team?.members.some(({ id }) => id === person)) return true;
  return !isBusy(bot) && !context.team && (pilot.talk?.favour?.person ?? person) === person;
}

export function canLead(bot: Bot, { speaker, at }: Hearing, to: Landmark): boolean {
  const { context, self } = bot;
  const map = context.content.maps.get(to.map);
  const isHostile = map && context.content.factions.has(map.territory) && map.territory !== self.faction;
  const isThere = at.map === to.map && within(at, to, ARRIVES_WITHIN + 1);
  return (
    isFreeFor(bot, speaker.id) &&
    at.map === self.map &&
    !isHostile &&
    !isThere &&
    (to.map === self.map || nextCrossing(bot, to) !== undefined)
  );
}

export function beginLeading(bot: Bot, hearing: Hearing, to: Landmark): Reply {
  const { context, self } = bot;
  const { speaker, at } = hearing;
  if (!isFreeFor(bot, speaker.id)) return reply('answer.no.busy', 'it cannot get away');
  if (at.map !== self.map) return reply('answer.no.far', 'the speaker is on another map', { place: context.map.name });
  if (at.map === to.map && within(at, to, ARRIVES_WITHIN + 1))
    return reply('answer.lead.arrived', 'the speaker is there already', { spot: to.name });
  if (!canLead(bot, hearing, to)) return reply('answer.tell.where.no-way', 'it cannot go there', { place: to.name });
  takeOn(bot, {
    kind: 'lead',
    ...partnerOf(hearing),
    to: { ...to },
    until: context.tick + PATIENCE,
    hasCalled: false,
    hasTriedEntrance: false,
    fetches: { x: at.x, y: at.y },
  });
  return reply('answer.lead.begin', `it leads the way to ${to.name}`, { name: speaker.name });
}

/** It goes to within `reach` tiles of the speaker, and runs the errand there. */
export function meet(bot: Bot, hearing: Hearing, reach: number, then: Errand): void {
  const { map, x, y } = hearing.at;
  takeOn(bot, {
    kind: 'meet',
    ...partnerOf(hearing),
    to: { map, x, y, name: hearing.speaker.name },
    until: bot.context.tick + MEETING_PATIENCE,
    reach,
    errand: then,
  });
}

/** On foot and for free, as whoever follows may have neither a mount nor the fare. */
function nextCrossing({ context: { content }, self }: Bot, to: Whereabouts): Crossing | undefined {
  const graph = travelGraphOf(content);
  return graph.crossing(
    self.map,
    graph.route({ faction: self.faction, level: self.level, zen: 0 }, self, to)?.links[0] ?? '',
  );
}

function waitFor(bot: Bot, favour: Leading, person: SeenFighter | undefined): Progress {
  const { context, self } = bot;
  if (self.goal !== NO_GOAL) context.send({ type: 'stop' });
  if (person) context.send({ type: 'face', x: person.x, y: person.y });
  if (!favour.hasCalled && favour.until - context.tick < PATIENCE - CALLS_AFTER) {
    favour.hasCalled = true;
    sayAside(bot, favour, 'answer.lead.waiting');
  }
  return 5;
}

function lead(bot: Bot, favour: Leading): Progress {
  const { context, self } = bot;
  const { to } = favour;
  const person = context.see(favour.person);
  if (!person || !within(self, person, LEADS_BY)) {
    // At first it is the bot that has to come.
    const progress = favour.fetches ? approach(bot, person ?? favour.fetches, LEADS_BY / 2) : 'done';
    return typeof progress === 'number' ? Math.min(progress, 10) : waitFor(bot, favour, person);
  }
  Object.assign(favour, { until: context.tick + PATIENCE, hasCalled: false, fetches: null });
  const crossing = self.map === to.map ? undefined : nextCrossing(bot, to);
  if (self.map !== to.map && !crossing) return 'failed';
  const progress = crossing
    ? approach(bot, crossing.from.stop, 1)
    : context.isInside
      ? 'done'
      : approach(bot, to, ARRIVES_WITHIN);
  if (progress !== 'done') return progress === 'failed' ? progress : Math.min(progress, 5);
  // A stranger would be let into another copy of a dungeon.
  if (!crossing || (isInstance(crossing.to.map) && (favour.hasTriedEntrance || !context.companion(favour.person)))) {
    sayAside(bot, favour, 'answer.lead.arrived', { spot: to.name });
    // Or the person would follow it home again.
    if (person.kind === 'character' && person.follows?.leader === self.id && !context.companion(person.id))
      bot.tellPlanner({ type: 'on-behalf', bot: self.id, person: person.id, command: { type: 'stop' } });
    return 'done';
  }
  const command = { type: 'travel', link: crossing.link.id } as const;
  if (!within(self, person, SERVICE_RANGE) || ['ferry-away', 'fighting'].includes(context.check(command) ?? ''))
    return 5;
  sayAside(bot, favour, 'answer.lead.crossing', { place: crossing.to.map.name });
  if (context.send(command)) return 'failed';
  // Only the realm can tell whether a dungeon lets it in, so it asks once.
  favour.hasTriedEntrance = isInstance(crossing.to.map);
  return ticks(1);
}

function goAndMeet(bot: Bot, favour: Extract<Favour, { kind: 'meet' }>): Progress {
  const { context, self } = bot;
  const person = context.see(favour.person) ?? context.companion(favour.person);
  if (person) Object.assign(favour.to, { map: self.map, x: person.x, y: person.y });
  if (self.map !== favour.to.map) return goOnTrip(bot, () => legToward(bot, favour.to.map), favour.to.map);
  const hasBegun = favour.errand.stepEnds !== NEVER;
  const progress = hasBegun ? 'done' : approach(bot, favour.to, favour.reach);
  if (progress !== 'done') return progress === 'failed' ? progress : Math.min(progress, 10);
  return person || hasBegun ? runErrand(bot, favour.errand) : 'failed';
}

export const doingFavour: Concern = {
  id: 'favour',
  doing: 'doing what it has agreed to',
  reason({ pilot }) {
    const favour = pilot.talk?.favour;
    return favour ? `${favour.name} has asked it to` : null;
  },
  act(bot) {
    const talk = talkOf(bot);
    const { favour } = talk;
    if (!favour) return 1;
    const progress =
      bot.context.tick >= favour.until ? 'failed' : favour.kind === 'lead' ? lead(bot, favour) : goAndMeet(bot, favour);
    if (typeof progress === 'number') return progress;
    if (progress === 'failed') sayAside(bot, favour, 'answer.lead.lost');
    talk.favour = null;
    return ticks(2);
  },
};
