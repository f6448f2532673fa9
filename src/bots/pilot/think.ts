import { remember } from '../../kernel/bounded.ts';
import { NEVER } from '../../kernel/time.ts';
import { type Bot, type Concern, concernOf } from './bot.ts';
import { activity } from './concerns/activity.ts';
import { barter } from './concerns/barter.ts';
import { answer, duel, thank } from './concerns/courtesy.ts';
import { defend, flee } from './concerns/danger.ts';
import { dead } from './concerns/dead.ts';
import { dodge } from './concerns/dodge.ts';
import { riding, travel } from './concerns/travel.ts';
import { loot, recover, sortBelongings } from './concerns/upkeep.ts';
import { delve } from './delving/delve.ts';
import { flying } from './flight.ts';
import { lookAround } from './greetings.ts';
import { answerOffers, readNotices } from './manners.ts';
import { assist, tend } from './party/assist.ts';
import { keepCompany } from './party/belonging.ts';
import { follow } from './party/follow.ts';
import { searchForCompany } from './party/searching.ts';
import { battle } from './siege/battle.ts';
import { payDues } from './siege/dues.ts';
import { makeDueRemarks } from './speech.ts';
import { keepHeadway } from './walking.ts';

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
  const { seat, self, pilot } = bot;
  keepHeadway(bot);
  pilot.thoughtAt = seat.tick;
  if (pilot.remarks.length > 0) makeDueRemarks(bot);
  if (pilot.errand && pilot.errand.cutAt !== NEVER && seat.tick >= pilot.errand.cutAt) dropErrand(bot);
  if (pilot.unsorted && self.life === 'alive' && seat.tick >= self.fightingUntil) sortBelongings(bot);
  if (pilot.manners.notices.length > 0) readNotices(bot);
  if (seat.tick >= pilot.manners.looksAt) lookAround(bot);
  if (seat.tick >= pilot.searchesAt) searchForCompany(bot);
  if (self.badge && seat.tick >= pilot.duesAt) payDues(bot);
  const offersAt = answerOffers(bot);
  const companyAt = keepCompany(bot);
  let next = seat.tick + attend(bot);
  for (const at of [offersAt, companyAt, pilot.manners.looksAt, pilot.searchesAt, pilot.errand?.cutAt ?? NEVER])
    if (at !== NEVER && at < next) next = at;
  if (pilot.heedsMarksAt > seat.tick) next = Math.min(next, pilot.heedsMarksAt);
  for (const { at } of pilot.remarks) next = Math.min(next, at);
  return next;
}

function attend(bot: Bot): number {
  const { seat, pilot } = bot;
  for (const concern of CONCERNS) {
    const reason = concern.reason(bot);
    if (reason === null) continue;
    if (concern.id !== concernOf(pilot)) {
      remember(pilot.switches, { tick: seat.tick, to: concern.id, reason }, SWITCHES_KEPT);
      // One kind of fighting turns into another without a break.
      if (FIGHTING.includes(concern)) pilot.errand = null;
      else dropErrand(bot);
    }
    return concern.act(bot);
  }
  throw new Error('No concern applies.');
}

function dropErrand({ seat, self, pilot }: Bot): void {
  pilot.errand = null;
  if (self.stance !== 'peace' || self.path.length > 0) seat.send({ type: 'stop' });
}
