// The orders in force: a function of a bot's leader, its manual intent and its own plan.

import { isOuting, isRecruiting } from '../../../content/schema/bots.ts';
import { askAny } from '../../../kernel/hooks.ts';
import { ticks } from '../../../kernel/time.ts';
import { isCopy } from '../../../rules/annexes.ts';
import { goalOf, type Orders } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { Decision } from '../../../sim/bots/planner/rules.ts';
import { NOT_SOON } from '../../../sim/bots/planner/rules.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import type { Party } from '../../parties/index.ts';
import type { LeaveReason } from '../../parties/protocol.ts';
import type { Membership } from '../state.ts';
import { hasOutingSoon } from './days.ts';
import { arrangedRaidOf, capacityFor, mayFollowTo } from './goals.ts';
import { standingOf } from './membership.ts';
import { canReach, courseOf } from './outings.ts';

const LOOKS_AT_QUEUE_EVERY = ticks(15);

/** For a loner, or a leader. */
export function decideAlone(
  planner: Planner,
  bot: BotRecord,
  member: Member,
  own: Orders,
  party: Party | undefined,
): Decision {
  const { content, realm, days } = planner;
  const orders = { ...own };
  const { outing } = bot;
  if (outing) {
    const members = party?.members.flatMap((id) => realm.roster.get(id) ?? []) ?? [member];
    const group = members.filter(({ zone }) => zone !== null).map(({ summary }) => summary);
    outing.course = courseOf(planner, outing, member, group, own);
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
  const spokenFor = own.source === 'plan' && !isOuting(intent) && hasOutingSoon(planner, bot);
  const underWay = isOuting(orders.intent) && !orders.hold && content.maps.get(orders.place)?.difficulties.length;
  // Raids of one hour are of different sizes and strengths, so each keeps to its own.
  const aim = arrangedRaidOf(planner, orders) ? `${intent} ${goalOf(orders).place}` : intent;
  const isAwaited = askAny(planner.hooks.isAwaited, planner, bot);
  if (isRecruiting(intent) && !spokenFor && !underWay && !isAwaited)
    orders.seeks = orders.next ? `preparing ${aim}` : aim;
  return { orders, reviewAt: orders.hold ? realm.tick + LOOKS_AT_QUEUE_EVERY : NOT_SOON };
}

/** For a member of a party that a person leads. */
export function decideUnderPerson(
  planner: Planner,
  bot: BotRecord,
  membership: Membership,
  own: Orders,
  party: Party,
): Decision {
  const { leaving, reviewAt } = standingOf(planner.realm, planner.settings.party, bot, membership, party, own, true);
  const walkOut = leaving !== null && (leaving === 'operator' || !planner.realm.roster.get(party.leader)?.zone);
  if (party.matched?.includes(bot.id) && isRunOver(planner.realm, party))
    return { orders: { ...own, leaving: 'finished', walkOut: true }, reviewAt };
  return { orders: { ...own, leaving, walkOut }, reviewAt };
}

/** Whether the leader has come out of the dungeon that the browser took the party to, and has not queued again. */
function isRunOver(realm: Realm, party: Party): boolean {
  const leader = realm.roster.get(party.leader);
  if (!leader?.zone || isCopy(leader.zone) || leader.delving.carriedAt > leader.delving.enteredAt) return false;
  return !realm.state.queue.some((entry) => entry.leader === party.leader && !entry.replacing);
}

/** For a member of a party that a bot leads: it takes on the leader's activity, place and deadline. */
export function decideUnderBot(
  planner: Planner,
  bot: BotRecord,
  membership: Membership,
  own: Orders,
  party: Party,
  leader: BotRecord & { orders: Orders },
): Decision {
  const { realm, settings } = planner;
  // Nothing counts against a leader during a preparation.
  if (leader.orders.next || bot.orders?.next) membership.watchedFrom = realm.tick;
  const standing = standingOf(realm, settings.party, bot, membership, party, own, false);
  const leaving = misfitOf(planner, bot, own, party, leader) ?? standing.leaving;
  const { intent, place, until, next, hold, seeks } = leader.orders;
  const reason = `${realm.roster.get(leader.id)?.summary.name} leads it${own.tie ? `, and ${own.reason}` : ''}`;
  const route = leader.route?.place === place ? leader.route : null;
  const walkOut = leaving !== null && (leaving === 'operator' || !realm.roster.get(leader.id)?.zone);
  return {
    orders: {
      ...planner.plainOrders({ intent, place }, 'leader', reason, until, next),
      tie: own.tie,
      hold,
      seeks,
      route,
      leaving,
      walkOut,
    },
    reviewAt: standing.reviewAt,
  };
}

function misfitOf(
  planner: Planner,
  bot: BotRecord,
  own: Orders,
  party: Party,
  leader: BotRecord & { orders: Orders },
): LeaveReason | null {
  const { intent } = goalOf(leader.orders);
  // In a siege, each fights in its own guild's ranks.
  if (own.intent === 'siege' || intent === 'siege') return 'plan';
  if (!mayFollowTo(planner, bot, leader.orders.place)) return 'plan';
  if (leader.outing?.course === 'disband') return 'incomplete';
  const isForOtherRaid = arrangedRaidOf(planner, own) && goalOf(own).place !== goalOf(leader.orders).place;
  if (leader.orders.next && (goalOf(own).intent !== intent || (isForOtherRaid && leader.orders.source === 'plan')))
    return 'surplus';
  const professionOf = (id: number): string | undefined => planner.realm.roster.get(id)?.summary.profession;
  const suits = (id: number): boolean => intent !== 'profession' || professionOf(id) === professionOf(leader.id);
  if (!suits(bot.id)) return 'surplus';
  // The last to have joined are the first to go.
  const rank = party.members.filter((id) => id !== leader.id && suits(id)).indexOf(bot.id) + 1;
  return rank >= capacityFor(planner, leader.orders) ? 'surplus' : null;
}
