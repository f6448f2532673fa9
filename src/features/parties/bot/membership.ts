// What a bot says and remembers as a member of a party, and how it takes its leave.

import type { LineKey } from '../../../content/line-keys.ts';
import { notify } from '../../../kernel/hooks.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import { type Bot, isSettled, rememberDeed } from '../../../sim/bots/pilot/bot.ts';
import { roleOf } from '../../../sim/bots/pilot/combat/roles.ts';
import { line, sayShortly, speak } from '../../../sim/bots/pilot/social/speech.ts';
import type { Line } from '../../../sim/bots/pilot/state.ts';
import { type LeaveReason, PARTY_SIZE, type PartyCard } from '../protocol.ts';
import { chosenGuideOf, partySeenBy } from './leading.ts';

/** Time spent together counts again this often. */
const BONDS_EVERY = ticks(900);
/** It gives the realm this long to act on its leaving, before it asks again. */
const LEAVING_TAKES = ticks(5);

const FAREWELLS: Record<LeaveReason, LineKey> = {
  plan: 'farewell.plan',
  afk: 'farewell.absent',
  idle: 'farewell.absent',
  left: 'farewell.other',
  abandoned: 'farewell.other',
  operator: 'farewell.other',
  surplus: 'farewell.other',
  regrouped: 'farewell.other',
  incomplete: 'farewell.other',
  finished: 'farewell.finished',
};

/** Compares its party with what it last knew of it. */
export function noticeParty(bot: Bot): void {
  const { pilot, context, self, settings } = bot;
  const party = partySeenBy(context);
  const known = pilot.belonging;
  if ((party?.id !== known?.party || party?.leader !== known?.leader) && party?.leader !== self.id) {
    pilot.errand = null;
    notify(bot.hooks.leaderReplaced, bot);
  }
  if (!party) {
    // Those who have just parted do not greet each other as long-lost friends.
    pilot.manners.looksAt = context.tick + ticks(bot.settings.encounters.samePairEverySeconds);
    pilot.belonging = null;
    return;
  }
  const same = known?.party === party.id ? known : null;
  pilot.belonging = {
    party: party.id,
    leader: party.leader,
    order: party.order,
    bondsAt: same?.bondsAt ?? 0,
    leftAt: same?.leftAt ?? NEVER,
  };
  const followers = party.members.filter(({ id }) => id !== party.leader);
  if (party.leader === self.id || settings.chatter === 0 || followers.length >= 2 * PARTY_SIZE) return;
  if (!same) sayShortly(bot, line(`answer.joined.${roleOf(bot, self)}`, {}, 'party'));
  // One voice answers for all.
  else if (
    same.order !== party.order &&
    same.leader === party.leader &&
    followers.find(({ id }) => bot.peer(id))?.id === self.id
  ) {
    pilot.remarks = pilot.remarks.filter(({ key }) => !key.startsWith('answer.order.'));
    sayShortly(bot, answerTo(bot, party));
  }
}

/** It does not promise what it cannot do. */
export function answerTo(bot: Bot, { order, leader }: Pick<PartyCard, 'order' | 'leader'>): Line {
  const { context } = bot;
  const target = context.companion(leader)?.target ?? NOBODY;
  if (order === 'attack' && !context.enemy(target)) return line('answer.order.no-target', {}, 'party');
  if (order !== 'lead') return line(`answer.order.${order}`, {}, 'party');
  const guide = chosenGuideOf(bot);
  if (guide && !bot.peer(guide.id)) return line('answer.order.you-tank', { name: guide.name }, 'party');
  return line(guide ? 'answer.order.lead' : 'answer.order.no-guide', {}, 'party');
}

/** In a raid it gets to know only the leader and the first few. A person counts from the moment they are with it. */
function bond(bot: Bot, { members, leader }: PartyCard, belonging: { bondsAt: number }): void {
  const { pilot, context, self } = bot;
  const isDue = context.tick >= belonging.bondsAt;
  if (isDue) belonging.bondsAt = context.tick + BONDS_EVERY;
  const isCounted = (id: number): boolean =>
    pilot.memory.some((known) => known.id === id && known.at >= belonging.bondsAt - BONDS_EVERY);
  members.forEach((member, order) => {
    const { id } = member;
    const isPerson = !bot.peer(id) && context.companion(id) !== undefined;
    const isClose = id !== self.id && (isPerson || id === leader || order < PARTY_SIZE);
    if (isDue ? isClose : isPerson && !isCounted(id)) rememberDeed(bot, member, 'grouped');
  });
}

/** Returns the tick at which to look again, or NEVER. */
export function keepCompany(bot: Bot): number {
  const { pilot, context } = bot;
  const { belonging } = pilot;
  const party = partySeenBy(context);
  if (!party || !belonging) return NEVER;
  bond(bot, party, belonging);
  const { leaving } = pilot.orders;
  if (!leaving) return NEVER;
  if (
    isSettled(bot) &&
    !context.isInside &&
    (belonging.leftAt === NEVER || context.tick >= belonging.leftAt + LEAVING_TAKES)
  ) {
    belonging.leftAt = context.tick;
    speak(bot, line(FAREWELLS[leaving], {}, 'party'));
    context.send({ type: 'leave', reason: leaving });
  }
  return context.tick + ticks(1);
}
