import { remember } from '../../../kernel/bounded.ts';
import { NEVER } from '../../../kernel/time.ts';
import { type Bot, type Concern, concernOf } from './bot.ts';
import { activity } from './concerns/activity.ts';
import { barter } from '../../../features/trade/bot.ts';
import { answer, duel, thank } from './concerns/courtesy.ts';
import { defend, flee } from './concerns/danger.ts';
import { dead } from './concerns/dead.ts';
import { dodge } from './concerns/dodge.ts';
import { riding, travel } from '../../../features/travel/bot/concerns.ts';
import { loot, recover, sortBelongings } from './concerns/upkeep.ts';
import { delve } from '../../../features/instances/bot/dungeon-run.ts';
import { flying } from '../../../features/flight/bot.ts';
import { lookAround } from './social/greetings.ts';
import { answerOffers, readNotices } from './social/manners.ts';
import { assist, tend } from '../../../features/parties/bot/assist.ts';
import { keepCompany } from '../../../features/parties/bot/membership.ts';
import { follow } from '../../../features/parties/bot/follow.ts';
import { searchForCompany } from '../../../features/groups/pilot/searching.ts';
import { battle } from '../../../features/siege/pilot/battle.ts';
import { payDues } from '../../../features/siege/pilot/dues.ts';
import { makeDueRemarks } from './social/speech.ts';
import { keepHeadway } from './errands/walking.ts';

/** The first that applies has the bot's attention. */
const CONCERNS: readonly Concern[] = [
  dead,
  riding,
  flying,
  dodge,
  battle,
  flee,
  defend,
  duel,
  tend,
  assist,
  answer,
  barter,
  recover,
  loot,
  thank,
  delve,
  follow,
  travel,
  activity,
];

const FIGHTING: readonly Concern[] = [defend, duel, tend, assist];

export const SWITCHES_KEPT = 8;

/** Returns the tick at which the bot should think again. */
export function think(bot: Bot): number {
  const { context, self, pilot } = bot;
  keepHeadway(bot);
  pilot.thoughtAt = context.tick;
  if (pilot.remarks.length > 0) makeDueRemarks(bot);
  if (pilot.errand && pilot.errand.cutAt !== NEVER && context.tick >= pilot.errand.cutAt) dropErrand(bot);
  if (pilot.unsorted && self.life === 'alive' && context.tick >= self.fightingUntil) sortBelongings(bot);
  if (pilot.manners.notices.length > 0) readNotices(bot);
  if (context.tick >= pilot.manners.looksAt) lookAround(bot);
  if (context.tick >= pilot.searchesAt) searchForCompany(bot);
  if (self.badge && context.tick >= pilot.duesAt) payDues(bot);
  const offersAt = answerOffers(bot);
  const companyAt = keepCompany(bot);
  let next = context.tick + attend(bot);
  for (const at of [offersAt, companyAt, pilot.manners.looksAt, pilot.searchesAt, pilot.errand?.cutAt ?? NEVER])
    if (at !== NEVER && at < next) next = at;
  if (pilot.heedsMarksAt > context.tick) next = Math.min(next, pilot.heedsMarksAt);
  for (const { at } of pilot.remarks) next = Math.min(next, at);
  return next;
}

function attend(bot: Bot): number {
  const { context, pilot } = bot;
  for (const concern of CONCERNS) {
    const reason = concern.reason(bot);
    if (reason === null) continue;
    if (concern.id !== concernOf(pilot)) {
      remember(pilot.switches, { tick: context.tick, to: concern.id, reason }, SWITCHES_KEPT);
      // One kind of fighting turns into another without a break.
      if (FIGHTING.includes(concern)) pilot.errand = null;
      else dropErrand(bot);
    }
    return concern.act(bot);
  }
  throw new Error('No concern applies.');
}

function dropErrand({ context, self, pilot }: Bot): void {
  pilot.errand = null;
  if (self.stance !== 'peace' || self.path.length > 0) context.send({ type: 'stop' });
}
