// Every command, whoever sends it, comes in here.

import type { Character } from '../../../protocol/bodies.ts';
import type { Command, CommandOf, CommandType } from '../../../protocol/commands.ts';
import { reply, type Ticket } from '../../../protocol/messages.ts';
import type { Outcome } from '../../../protocol/refusals.ts';
import { accepted, type Refusal, refused } from '../../../protocol/refusals.ts';
import type { CommandOverrides } from '../rules.ts';
import type { Zone } from '../zone.ts';
import type { CheckResult, Rule } from './check.ts';
import { toRealm } from './check.ts';

function judge<T extends CommandType>(zone: Zone, actor: Character, type: T, command: CommandOf<T>): CheckResult {
  const { commands, overrides } = zone.rules;
  const claims: readonly CommandOverrides[T][] | undefined = overrides[type];
  if (claims) {
    for (const claim of claims) {
      const result = claim(zone, actor, command);
      if (result !== undefined) return result;
    }
  }
  const rule: Rule<T> | undefined = commands[type];
  return rule ? rule(zone, actor, command) : toRealm(actor, command);
}

/** Why the command would be refused, if it would. Changes nothing. */
export function check(zone: Zone, actor: Character, command: Command): Refusal | null {
  const result = judge(zone, actor, command.type, command);
  if (typeof result === 'object' && 'message' in result) return 'refused';
  return typeof result === 'string' ? result : null;
}

/** The zone's answer to a command, or null if another owner has the last word. Changes nothing. */
export function dryRun(zone: Zone, actor: Character, command: Command): Outcome | null {
  const result = judge(zone, actor, command.type, command);
  if (typeof result === 'string') return refused(result);
  if (typeof result === 'function') return accepted();
  if ('message' in result) return { ...refused('refused'), ...result };
  return 'result' in result ? accepted(result.result) : null;
}

/** Carries the command out or refuses it, and sees that the ticket is answered. */
export function perform(zone: Zone, actor: Character, command: Command, ticket: Ticket): Refusal | null {
  const result = judge(zone, actor, command.type, command);
  if (typeof result === 'string') {
    if (ticket !== null) reply(zone.outbox, ticket, refused(result));
    return result;
  }
  if (typeof result === 'object' && 'message' in result) {
    reply(zone.outbox, ticket, { ...refused('refused'), ...result });
    return 'refused';
  }
  actor.activeAt = zone.tick;
  // The command may change its build or its gear.
  actor.pace = null;
  if (typeof result === 'function') {
    result();
    if (ticket !== null) reply(zone.outbox, ticket, accepted());
  } else if ('result' in result) reply(zone.outbox, ticket, accepted(result.result));
  else zone.outbox.messages.push(result.send(ticket));
  if (zone.bodies.get(actor.id)) zone.bodies.wake(actor);
  return null;
}
