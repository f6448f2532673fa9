import type { Character } from '../protocol/bodies.ts';
import type { CommandOf, CommandType } from '../protocol/commands.ts';
import type { RealmMessage, SiegeNews, Ticket } from '../protocol/messages.ts';
import type { Refusal, Result } from '../protocol/refusals.ts';
import { auraOf } from '../rules/condition.ts';
import type { Zone } from './zone.ts';

/** The step that carries a command out. It cannot fail. */
export type Deed = () => void;

/** The zone's part of a command that another owner finishes, and answers. */
export interface Petition {
  send(ticket: Ticket): RealmMessage | SiegeNews;
}

/** What a command that only asks is told. */
export interface Answer {
  result: Result;
}

/** A plug-in's refusal, in its own words. */
export interface Objection {
  objection: string;
}

export type Verdict = Refusal | Objection | Deed | Petition | Answer;

/** Checks a command, changing nothing. */
export type Rule<T extends CommandType> = (zone: Zone, actor: Character, command: CommandOf<T>) => Verdict;

/** Why a character cannot use its hands, if it cannot. */
export function unableToAct(actor: Character): Refusal | null {
  if (actor.life !== 'alive') return 'dead';
  if (actor.ride) return 'riding';
  if (actor.flying) return 'flying';
  return auraOf(actor, 'stun') ? 'stunned' : null;
}

/** Why it cannot do something that needs peace, if it cannot. */
export function unableToWork(zone: Zone, actor: Character): Refusal | null {
  return unableToAct(actor) ?? (zone.tick < actor.fightingUntil || actor.duel?.stage === 'on' ? 'fighting' : null);
}
