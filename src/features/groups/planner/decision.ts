// The orders in force: a function of a bot's leader, its manual intent and its own plan.
import type { Content } from '../../../content/content.ts';
import type { Settings } from '../../../content/settings.ts';
import { ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import type { LeaveReason } from '../../parties/protocol.ts';
import { goalOf, isOuting, isRecruiting, type Orders } from '../../../sim/bots/orders.ts';
import type { Bulletin, MemberRecord, PartyRecord } from '../../../sim/bots/planner/bulletin.ts';
import type { Days } from '../../../sim/bots/planner/days.ts';
import { capacityFor } from './goals.ts';
import { standingOf } from './membership.ts';
import { canReach, courseOf } from './outings.ts';
import type { BotRecord, Membership, PlannerState } from '../../../sim/bots/planner/state.ts';

export const NOT_SOON = Number.POSITIVE_INFINITY;
const LOOKS_AT_QUEUE_EVERY = ticks(15);

export interface Grounds {
  readonly content: Content;
  readonly settings: Settings['bots'];
  readonly bulletin: Bulletin;
  readonly days: Days;
  readonly state: PlannerState;
}

export interface Decision {
  orders: Orders;
  reviewAt: number;
}

/** For a loner, or a leader. */
export function decideAlone(
  grounds: Grounds,
  bot: BotRecord,
  member: MemberRecord,
  own: Orders,
  party: PartyRecord | undefined,
): Decision {
  const { content, settings, bulletin, days } = grounds;
  const orders = { ...own };
  const { outing } = bot;
  if (outing) {
    const members = party?.members.flatMap((id) => bulletin.member(id) ?? []) ?? [member];
    const group = members.filter(({ zone }) => zone !== null).map(({ summary }) => summary);
    outing.course = courseOf(content, settings.groups, outing, member, group, own, bulletin.tick);
    orders.hold = outing.course === 'queue';
    if (outing.course === 'adventure' || outing.course === 'disband') {
      const ground = days.choosePlace('adventure', member.summary, own.until);
      orders.intent = 'adventure';
      orders.place = ground && canReach(content, member.summary, ground) ? ground : member.summary.map;
      orders.reason = `it has no group for ${own.place}`;
    }
  }
  const { intent } = goalOf(orders);
  // It takes up with nobody whom it would soon have to leave for an outing.
  const spokenFor = own.source === 'plan' && !isOuting(intent) && days.isBookedSoon(bot);
  const underWay = isOuting(orders.intent) && !orders.hold && content.maps.get(orders.place)?.difficulties.length;
  if (isRecruiting(intent) && !spokenFor && !underWay) orders.seeks = orders.next ? `preparing ${intent}` : intent;
  return { orders, reviewAt: orders.hold ? bulletin.tick + LOOKS_AT_QUEUE_EVERY : NOT_SOON };
}

/** For a member of a party that a person leads. */
export function decideUnderPerson(
  grounds: Grounds,
  bot: BotRecord,
  membership: Membership,
  own: Orders,
  party: PartyRecord,
): Decision {
  const { leaving, reviewAt } = standingOf(grounds.bulletin, grounds.settings.party, bot, membership, party, own, true);
  const walkOut = leaving !== null && (leaving === 'operator' || !grounds.bulletin.member(party.leader)?.zone);
  if (party.matched?.includes(bot.id) && isRunOver(grounds.bulletin, party))
    return { orders: { ...own, leaving: 'finished', walkOut: true }, reviewAt };
  return { orders: { ...own, leaving, walkOut }, reviewAt };
}

/** Whether the leader has come out of the dungeon that the browser took the party to, and has not queued again. */
function isRunOver(bulletin: Bulletin, party: PartyRecord): boolean {
  const leader = bulletin.member(party.leader);
  if (!leader?.zone || leader.zone.includes('#') || leader.delving.carriedAt > leader.delving.enteredAt) return false;
  return !bulletin.queue.some((entry) => entry.leader === party.leader && !entry.replacing);
}

/** For a member of a party that a bot leads: it takes on the leader's activity, place and deadline. */
export function decideUnderBot(
  grounds: Grounds,
  bot: BotRecord,
  membership: Membership,
  own: Orders,
  party: PartyRecord,
  leader: BotRecord & { orders: Orders },
): Decision {
  const { bulletin, settings } = grounds;
  // Nothing counts against a leader during a preparation.
  if (leader.orders.next || bot.orders?.next) membership.watchedFrom = bulletin.tick;
  const standing = standingOf(bulletin, settings.party, bot, membership, party, own, false);
  const leaving = misfitOf(grounds, bot, own, party, leader) ?? standing.leaving;
  const { intent, place, until, next, hold, seeks } = leader.orders;
  const reason = `${bulletin.member(leader.id)?.summary.name} leads it`;
  const route = leader.route?.place === place ? leader.route : null;
  const walkOut = leaving !== null && (leaving === 'operator' || !bulletin.member(leader.id)?.zone);
  return {
    orders: {
      intent,
      place,
      source: 'leader',
      reason,
      until,
      next,
      hold,
      seeks,
      route,
      leaving,
      walkOut,
      expects: NOBODY,
      duty: null,
    },
    reviewAt: standing.reviewAt,
  };
}

function misfitOf(
  { settings, bulletin }: Grounds,
  bot: BotRecord,
  own: Orders,
  party: PartyRecord,
  leader: BotRecord & { orders: Orders },
): LeaveReason | null {
  const { intent } = goalOf(leader.orders);
  // In a siege, each fights in its own guild's ranks.
  if (own.intent === 'siege' || intent === 'siege') return 'plan';
  if (leader.outing?.course === 'disband') return 'incomplete';
  if (leader.orders.next && goalOf(own).intent !== intent) return 'surplus';
  const professionOf = (id: number): string | undefined => bulletin.member(id)?.summary.profession;
  const suits = (id: number): boolean => intent !== 'profession' || professionOf(id) === professionOf(leader.id);
  if (!suits(bot.id)) return 'surplus';
  // The last to have joined are the first to go.
  const rank = party.members.filter((id) => id !== leader.id && suits(id)).indexOf(bot.id) + 1;
  return rank >= capacityFor(intent, settings.groups) ? 'surplus' : null;
}
