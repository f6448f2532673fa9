// Who leads a bot's party.

import type { Character } from '../../../protocol/bodies.ts';
import type { Bot } from '../../../sim/bots/pilot/bot.ts';
import { roleOf } from '../../../sim/bots/pilot/combat/roles.ts';
import type { BotContext, SeenCharacter } from '../../../sim/zone/views/bot-context.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import type { Companion, Order, PartyCard } from '../protocol.ts';

export function partySeenBy(context: BotContext): Readonly<PartyCard> | undefined {
  return context.look(partyCardOf);
}

function partyCardOf({ parties }: Zone, { id }: Character): PartyCard | undefined {
  return parties.of(id);
}

export function isUnderPerson({ context, self, pilot }: Bot): boolean {
  const party = partySeenBy(context);
  return party !== undefined && party.leader !== self.id && pilot.orders.source !== 'leader';
}

/** The first tank inside, bots before people, or else the leading bot. Nobody, unless the party is to be led. */
export function chosenGuideOf(bot: Bot): SeenCharacter | undefined {
  const { context } = bot;
  const party = partySeenBy(context);
  if (!party || !context.isInside) return undefined;
  const leader = party.members.find(({ id }) => id === party.leader);
  const botLed = !isUnderPerson(bot);
  if (!leader || !(botLed || party.order === 'lead')) return undefined;
  const present = party.members.filter(({ id }) => context.companion(id));
  const bots = present.filter(({ id }) => bot.peer(id));
  const isTank = ({ id }: Companion): boolean => {
    const member = context.companion(id);
    return member !== undefined && roleOf(bot, member) === 'tank';
  };
  const guide =
    bots.find(isTank) ?? (botLed ? (bots.find(({ id }) => id === leader.id) ?? bots[0]) : present.find(isTank));
  return guide && context.companion(guide.id);
}

/** What it has last been told, alone or with its party. */
export function orderFor({ pilot: { ownOrder } }: Bot, party: Readonly<PartyCard>): Order {
  return ownOrder?.party === party.id && ownOrder.at > party.orderedAt ? ownOrder.order : party.order;
}

export function isToldToStay(bot: Bot): boolean {
  const party = partySeenBy(bot.context);
  return party !== undefined && orderFor(bot, party) === 'stay';
}
