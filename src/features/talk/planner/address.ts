// Hands a line to the bot that is to answer it.

import { ask } from '../../../kernel/hooks.ts';
import { plainCopy } from '../../../kernel/plain-copy.ts';
import type { Command } from '../../../protocol/commands.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { isIgnoring } from '../../friends/index.ts';
import type { Address, Hearing } from '../state.ts';

export function address(planner: Planner, bot: BotRecord, hearing: Hearing, terms: Partial<Address> = {}): void {
  const prepared =
    terms.prepared ??
    (terms.speaks === false ? null : (ask(planner.hooks.prepareReply, planner, bot, hearing) ?? null));
  const whole = {
    isAddressed: false,
    isForAll: false,
    speaks: true,
    question: null,
    isLate: false,
    ...terms,
    hearing,
    prepared,
  };
  planner.outbox.messages.push({ type: 'addressed', who: bot.id, ticket: null, address: plainCopy(whole) });
}

/** Carries out the command that a person's words stand for. */
export function commandFor(planner: Planner, person: number, command: Command): void {
  planner.outbox.messages.push({ type: 'command', who: person, command, ticket: null });
}

/** Those of these characters that are bots, online, and not ignored by the speaker. */
export function botsAmong(planner: Planner, speaker: Member, ids: readonly number[]): BotRecord[] {
  return ids.flatMap((id) => {
    const member = planner.realm.roster.get(id);
    return (member?.zone && !isIgnoring(speaker, member) && planner.get(id)) || [];
  });
}
