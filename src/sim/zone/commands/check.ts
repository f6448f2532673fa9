import type { Character } from '../../../protocol/bodies.ts';
import type { Command, CommandOf, CommandType } from '../../../protocol/commands.ts';
import type { Goods } from '../../../protocol/goods.ts';
import type { RealmMessage, Ticket, ZoneMessage } from '../../../protocol/messages.ts';
import type { Refusal, Result } from '../../../protocol/refusals.ts';
import type { Wording } from '../../../protocol/typed/wording.ts';
import { auraOf } from '../../../rules/condition.ts';
import { holdsItems, shift } from '../../../rules/goods.ts';
import { isAtMarket } from '../../../rules/market-square.ts';
import { isSparring } from '../combat/sides.ts';
import type { Zone } from '../zone.ts';

/** The step that carries a command out. It cannot fail. */
export type Apply = () => void;

/** The zone's part of a command that another owner finishes, and answers. */
export interface Forward {
  send(ticket: Ticket): RealmMessage | ZoneMessage;
}

/** What a command that only asks is told. */
export interface QueryAnswer {
  result: Result;
}

/** A plug-in's refusal, in its own words. */
export interface CustomRefusal {
  message: string;
  wording?: Wording;
}

export type CheckResult = Refusal | CustomRefusal | Apply | Forward | QueryAnswer;

/** Checks a command, changing nothing. */
export type Rule<T extends CommandType> = (zone: Zone, actor: Character, command: CommandOf<T>) => CheckResult;

/** Why a character cannot use its hands, if it cannot. */
export function unableToAct(actor: Character): Refusal | null {
  if (actor.life !== 'alive') return 'dead';
  if (actor.ride) return 'riding';
  if (actor.flying) return 'flying';
  return auraOf(actor, 'stun') ? 'stunned' : null;
}

/** Why it cannot do something that needs peace, if it cannot. */
export function unableToWork(zone: Zone, actor: Character): Refusal | null {
  return unableToAct(actor) ?? (zone.tick < actor.fightingUntil || isSparring(zone, actor) ? 'fighting' : null);
}

/** Leaves the command to the realm. `goods` are taken from the actor, and go back if the realm refuses. */
export function toRealm(actor: Character, command: Command, goods: Goods | null = null): Forward {
  return {
    send(ticket) {
      if (goods) shift(actor, actor.bag, goods, -1);
      return { type: 'request', from: actor.id, alive: actor.life === 'alive', command, goods, ticket };
    },
  };
}

export function refusalAtMarket(zone: Zone, actor: Character): Refusal | null {
  return unableToWork(zone, actor) ?? (isAtMarket(zone.map, actor) ? null : 'not-at-market');
}

/** Why it cannot hand these over, if it cannot. */
export function refusalToGive({ content }: Zone, actor: Character, goods: Goods): Refusal | null {
  if (goods.items.some(({ item }) => !content.items.has(item))) return 'unknown-item';
  if (actor.zen < goods.zen) return 'no-zen';
  return holdsItems(actor.bag, goods) ? null : 'not-carried';
}
