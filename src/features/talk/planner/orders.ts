// Who in a party an order is for.
import type { Meaning } from '../../../content/schema/talk.ts';
import { isInstance } from '../../../content/world-map.ts';
import { roleOf } from '../../../rules/builds.ts';
import { mapOf } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { nameOf } from '../../../sim/realm/realm.ts';
import type { Party } from '../../parties/index.ts';
import { partyOf } from '../../parties/index.ts';
import type { Order } from '../../parties/protocol.ts';
import { ROLES } from '../../parties/rules.ts';
import { reply } from '../reply.ts';
import type { Hearing } from '../state.ts';
import type { OrderMeaning } from '../understanding/order-rule.ts';
import { address, commandFor } from './address.ts';

/** The meanings that are a party's standing orders. */
export const STANDING_ORDERS: Partial<Record<Meaning, Order>> = {
  'order-follow': 'follow',
  'order-stay': 'stay',
  'order-attack': 'attack',
  'order-passive': 'passive',
  'order-lead': 'lead',
};
const FOR_ANY_MEMBER: readonly Meaning[] = ['order-heal', 'order-revive', 'order-rest'];

/** False if none of the speaker's party is meant. */
export function giveOrder(
  planner: Planner,
  given: Hearing,
  meaning: OrderMeaning,
  listeners: BotRecord[],
  named: BotRecord[],
): boolean {
  const { realm, content } = planner;
  const {
    speaker,
    understanding: { who },
  } = given;
  const party = partyOf(realm, speaker.id);
  const members = (named.length > 0 ? named : listeners).filter(({ id }) => party?.members.includes(id));
  const [first] = members;
  if (!party || !first) return false;
  const isAddressed = named.length > 0;
  if (party.leader !== speaker.id && !FOR_ANY_MEMBER.includes(meaning)) {
    const prepared = reply('answer.no.not-leader', 'only the leader gives orders', {
      name: nameOf(realm, party.leader),
    });
    if (isAddressed) address(planner, first, given, { isAddressed, prepared });
    return true;
  }

  const isA =
    (kind: string | undefined) =>
    (bot: BotRecord): boolean => {
      const summary = realm.roster.get(bot.id)?.summary;
      return summary !== undefined && (summary.class === kind || roleOf(content, summary) === kind);
    };
  const isForKind =
    !isAddressed && who !== undefined && (content.classes.has(who) || ROLES.some((role) => role === who));
  const meant = isForKind ? members.filter(isA(who)) : members;
  const [one] = meant;
  if (!one) {
    address(planner, first, given, { prepared: reply('answer.no.such-member', `the party has no ${who}`) });
    return true;
  }

  const hearing = withDestination(planner, given, party);
  const order = STANDING_ORDERS[hearing.understanding.meaning];
  const isForAll = order === 'lead' || (!isAddressed && !isForKind);
  // The bot that answers picks out an enemy that is named, and then passes the order on.
  if (order && isForAll && !content.monsters.has(who ?? '')) commandFor(planner, speaker.id, { type: 'order', order });
  if (hearing.understanding.meaning === 'order-go') setOut(planner, hearing, party);
  const expert = { 'order-heal': 'healer', 'order-revive': 'healer', 'order-go': 'tank' }[
    String(hearing.understanding.meaning)
  ];
  const doers = expert ? [meant.find(isA(expert)) ?? one] : meant;
  for (const [rank, bot] of doers.entries())
    address(planner, bot, hearing, { isAddressed, isForAll, speaks: rank === 0 || isAddressed });
  return true;
}

/** Inside a dungeon "let's go" is for the tank to lead. Outside, "lead the way" is to go where the party is bound. */
function withDestination({ content }: Planner, hearing: Hearing, party: Party): Hearing {
  const { understanding, at } = hearing;
  const { meaning, place, amenity } = understanding;
  if (meaning !== 'order-go' && meaning !== 'order-lead') return hearing;
  const map = content.maps.get(at.map);
  if (map && isInstance(map) && !amenity && mapOf(place ?? at.map) === at.map)
    return { ...hearing, understanding: { ...understanding, meaning: 'order-lead' } };
  const hasGoal = place ?? amenity ?? content.npcs.get(understanding.who ?? '');
  return {
    ...hearing,
    understanding: { ...understanding, meaning: 'order-go', place: hasGoal ? place : party.destination },
  };
}

function setOut(planner: Planner, { speaker, understanding: { place } }: Hearing, party: Party): void {
  if (party.order === 'stay') commandFor(planner, speaker.id, { type: 'order', order: 'follow' });
  if (place && party.destination !== mapOf(place))
    commandFor(planner, speaker.id, { type: 'destination', map: mapOf(place) });
}
