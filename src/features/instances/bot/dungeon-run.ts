// A stay in a dungeon or raid, from the door and back to it.

import { isOuting } from '../../../content/schema/bots.ts';
import { distance, within } from '../../../kernel/geometry.ts';
import { between, chance, fraction } from '../../../kernel/random.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import { travelGraphOf } from '../../../nav/travel-graph.ts';
import { TOUCH_RANGE, WALK_TILES_PER_SECOND } from '../../../rules/ranges.ts';
import { mapOf } from '../../../sim/bots/orders.ts';
import type { Bot, Concern } from '../../../sim/bots/pilot/bot.ts';
import { concernOf } from '../../../sim/bots/pilot/bot.ts';
import { glance } from '../../../sim/bots/pilot/errands/building.ts';
import { runErrand } from '../../../sim/bots/pilot/errands/run.ts';
import { assume, errand, pause, say, walkTo } from '../../../sim/bots/pilot/errands/steps.ts';
import { approach, roomNear } from '../../../sim/bots/pilot/errands/walking.ts';
import type { NoticeHandlers, PilotHooks } from '../../../sim/bots/pilot/rules.ts';
import { line, remark, sayShortly } from '../../../sim/bots/pilot/social/speech.ts';
import type { Errand } from '../../../sim/bots/pilot/state.ts';
import { chosenGuideOf, isUnderPerson, partySeenBy } from '../../parties/index.ts';
import { beShutOut } from '../../travel/index.ts';
import { progressOf } from '../zone/progress.ts';
import { guideOf, hasHadEnough, leadOn, wayThrough } from './guide.ts';
import type { Delve } from './state.ts';

const DOOR_TILES = 4;
/** Corridors wind. */
const DETOUR = 1.5;

type Stage = 'lead the way' | 'wait by the door' | 'walk out';

/** The tick from which a bot with these orders is to be outside. */
export function outsideFrom({ pilot, instances }: Bot): number {
  return pilot.orders.until - ticks(instances.restOutsideSeconds);
}

function delveOf({ pilot, context }: Bot): Delve {
  if (pilot.delve?.zone !== context.zone) {
    const wipes = context.look(progressOf)?.wipes ?? 0;
    pilot.delve = {
      zone: context.zone,
      until: pilot.orders.until,
      pack: 0,
      waitingSince: context.tick,
      wipes,
      orderedAt: NEVER,
      wipesBeforeOrder: wipes,
      cleared: false,
      paid: false,
    };
  }
  return pilot.delve;
}

/**
 * The browser may take a group to another dungeon than it wished for, or another raid. One that is left there alone, or
 * has got other orders since, has no business in it.
 */
function isOnItsOuting(bot: Bot): boolean {
  const { orders } = bot.pilot;
  const isCarried = delveOf(bot).until === orders.until && partySeenBy(bot.context) !== undefined;
  return isOuting(orders.intent) && (isCarried || mapOf(orders.place) === bot.self.map);
}

/** Null while it has only to follow. */
function stageOf(bot: Bot): Stage | null {
  const { context, self, pilot, instances } = bot;
  const [instance, party] = [context.look(progressOf), partySeenBy(context)];
  if (!instance) return null;
  const { orders } = pilot;
  const cleared = instance.slain >= instance.bosses;
  const leads = guideOf(bot) === self && !cleared;
  if (orders.walkOut) return 'walk out';
  if (isUnderPerson(bot)) return leads ? 'lead the way' : null;
  if (!isOnItsOuting(bot) || context.tick >= outsideFrom(bot) || instance.wipes >= instances.wipesToGiveUp)
    return 'walk out';
  if (instances.mode === 'visit' || cleared || !party || context.tick + timeToDoor(bot) >= outsideFrom(bot))
    return 'wait by the door';
  return leads ? 'lead the way' : null;
}

/** From the far end, so that the whole party turns back at the same time. */
function timeToDoor({ context }: Bot): number {
  const way = wayThrough(context.map);
  const tiles = way.reduce((sum, pack, index) => sum + distance(pack, way[index - 1] ?? context.map.entry), 0);
  return ticks((DETOUR * tiles) / WALK_TILES_PER_SECOND);
}

export const delve: Concern = {
  id: 'delve',
  doing: 'finding its way through the dungeon',
  reason(bot) {
    if (!bot.context.isInside) return null;
    noteEvents(bot);
    const stage = stageOf(bot);
    return stage && `it is to ${stage}`;
  },
  act(bot) {
    const { pilot, context } = bot;
    const stage = stageOf(bot);
    if (stage !== 'wait by the door') pilot.errand = null;
    if (stage === 'lead the way') return leadOn(bot, delveOf(bot));
    if (stage === 'walk out') return walkOut(bot);
    pilot.errand ??= whileAway(bot);
    const progress = runErrand(bot, pilot.errand);
    if (typeof progress !== 'number') pilot.errand = null;
    return Math.min(typeof progress === 'number' ? progress : 10, outsideFrom(bot) - context.tick);
  },
};

function noteEvents(bot: Bot): void {
  const { context } = bot;
  const delve = delveOf(bot);
  const { wipes = 0, slain = 0, bosses = 1 } = context.look(progressOf) ?? {};
  const party = partySeenBy(context);
  const odds = 1.5 / (party?.members.length ?? 1);
  if (party && party.orderedAt !== delve.orderedAt) {
    delve.orderedAt = party.orderedAt;
    delve.wipesBeforeOrder = wipes;
    delve.waitingSince = context.tick;
  }
  if (wipes > delve.wipes) speakOfWipe(bot, odds);
  if (slain >= bosses && !delve.cleared) remark(bot, line('party.cleared', { place: context.map.name }, 'party'), odds);
  if (wipes > delve.wipes) delve.waitingSince = context.tick;
  delve.wipes = wipes;
  delve.cleared = slain >= bosses;
}

/** A guide that stops leading always says so. */
function speakOfWipe(bot: Bot, odds: number): void {
  const guide = chosenGuideOf(bot);
  const peer = guide && bot.peer(guide.id);
  if (!peer || !hasHadEnough(peer)) remark(bot, line('party.wipe', {}, 'party'), odds);
  else if (guide === bot.self && bot.settings.chatter > 0) sayShortly(bot, line('party.giving-up', {}, 'party'));
}

function whileAway(bot: Bot): Errand {
  const { context, self, pilot } = bot;
  const { entry, name } = context.map;
  if (!within(self, entry, DOOR_TILES + 1))
    return errand('walking back to the door', walkTo(roomNear(bot, entry, DOOR_TILES)));
  const banter = say(line('party.banter', { place: name }, 'party'), 0.03);
  return errand(
    'resting by the door',
    glance(bot),
    assume(chance(pilot.random, 0.7) ? 'sit' : 'stand'),
    banter,
    pause(bot, 20, 60),
  );
}

function walkOut(bot: Bot): number {
  const { context, self, pilot, instances } = bot;
  if (pilot.orders.leaving === 'finished') return context.send({ type: 'exit' }) ? ticks(1) : 1;
  const [door] = travelGraphOf(context.content).departures(self.map);
  const progress = door ? approach(bot, door.from.stop, TOUCH_RANGE) : 'failed';
  if (!door || progress !== 'done') return typeof progress === 'number' ? progress : ticks(5);
  const delve = delveOf(bot);
  const visited = isOnItsOuting(bot);
  if (instances.mode === 'visit' && visited && !delve.paid)
    context.send({ type: 'bruise', share: instances.visitLoss * fraction(pilot.random) });
  delve.paid = true;
  if (visited) pilot.doneUntil = pilot.orders.until;
  context.send({ type: 'travel', link: door.link.id });
  return between(pilot.random, 3, 8);
}

export const PILOT_HOOKS: Partial<PilotHooks> = {
  staysPut(bot) {
    const { orders, doneUntil } = bot.pilot;
    return isOuting(orders.intent) && (doneUntil === orders.until || bot.context.tick >= outsideFrom(bot));
  },
  skipsRest: ({ self, pilot }) => self.stance !== 'peace' && concernOf(pilot) === 'delve',
  // After a wipe, its corpse lies among what killed it.
  avoidsCorpse: ({ context, pilot }) => (context.look(progressOf)?.wipes ?? 0) > (pilot.delve?.wipes ?? 0),
};

export const INSTANCE_NOTICES: NoticeHandlers = {
  barred(bot, { refusal }) {
    bot.pilot.errand = null;
    beShutOut(bot, bot.context.wordsFor(refusal));
  },
};
