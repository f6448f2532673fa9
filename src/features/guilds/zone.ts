// A zone's part in guilds and the siege's calendar: it passes commands to the realm, with the goods that go with them.
import type { Character } from '../../protocol/bodies.ts';
import type { GuildCommand, SiegeCommand } from '../../protocol/commands.ts';
import type { Goods } from './protocol.ts';
import { fitsInto, goodsOf, holdsItems, isNothing, shift } from '../../rules/goods.ts';
import type { Forward, Rule } from '../../sim/zone/commands/verdict.ts';
import type { Zone } from '../../sim/zone/zone.ts';

export function toGuild(_zone: Zone, actor: Character, command: GuildCommand): Forward {
  return { send: (ticket) => ({ type: 'guild', from: actor.id, command, goods: null, ticket }) };
}

export function toSiege(_zone: Zone, actor: Character, command: SiegeCommand): Forward {
  return { send: (ticket) => ({ type: 'siege', from: actor.id, command, goods: null, ticket }) };
}

function taken(actor: Character, goods: Goods): Goods {
  shift(actor, actor.bag, goods, -1);
  return goods;
}

export const deposit: Rule<'guild-deposit'> = (_zone, actor, command) => {
  const goods = goodsOf(command);
  if (!actor.badge) return 'no-guild';
  if (isNothing(goods)) return 'nothing-named';
  if (actor.zen < goods.zen) return 'no-zen';
  if (!holdsItems(actor.bag, goods)) return 'not-carried';
  return { send: (ticket) => ({ type: 'guild', from: actor.id, command, goods: taken(actor, goods), ticket }) };
};

export const withdrawGoods: Rule<'guild-withdraw'> = (zone, actor, command) =>
  fitsInto(actor.bag, command) ? toGuild(zone, actor, command) : 'bags-full';

/** Without a mark it is still sent, as the realm may have an earlier reason to refuse. */
export const handInMark: Rule<'siege-mark'> = (zone, actor, command) => {
  const { siege } = zone.content;
  if (!siege) return 'no-siege';
  const goods = { zen: 0, items: [{ item: siege.registration.mark, count: 1 }] };
  if (!holdsItems(actor.bag, goods)) return toSiege(zone, actor, command);
  return { send: (ticket) => ({ type: 'siege', from: actor.id, command, goods: taken(actor, goods), ticket }) };
};
