// A bot that has said that it will join a person leaves what it is in, and is invited in the person's name.

import { removeFrom } from '../../../kernel/sorted.ts';
import { ticks } from '../../../kernel/time.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { PlannerHooks } from '../../../sim/bots/planner/rules.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { invitationTo, partyOf, refusalForInviting } from '../../parties/index.ts';
import { commandFor } from './address.ts';

/** So that its answer is read before it joins. */
const SPEAKING_TAKES = ticks(3.5);
const STEP_TAKES = ticks(1);
const PROMISE_HOLDS = ticks(120);

export function promise(
  planner: Planner,
  bot: BotRecord,
  person: number,
  place: string | null,
  wait: number = SPEAKING_TAKES,
): void {
  const {
    state: { talk },
    realm: { tick },
  } = planner;
  talk.promises = [
    ...talk.promises.filter((other) => other.bot !== bot.id),
    { bot: bot.id, person, place, actsAt: tick + wait, until: tick + PROMISE_HOLDS },
  ];
  planner.review(bot);
}

export const heedPromise: PlannerHooks['deciding'] = ({ state }, bot, _member, own) => {
  own.expects = state.talk.promises.find((each) => each.bot === bot.id)?.person ?? own.expects;
};

export function keepPromises(planner: Planner): void {
  const {
    state: { talk },
    realm,
  } = planner;
  for (const due of talk.promises.filter(({ actsAt }) => actsAt <= realm.tick)) {
    due.actsAt = realm.tick + STEP_TAKES;
    const bot = planner.get(due.bot);
    if (bot && realm.tick < due.until && advancePromise(planner, bot, due.person, due.place)) continue;
    removeFrom(talk.promises, due);
    if (bot) planner.review(bot);
  }
}

/** False once it has joined, or no longer can. */
function advancePromise(planner: Planner, bot: BotRecord, person: number, place: string | null): boolean {
  const { realm } = planner;
  const [guest, host] = [realm.roster.get(bot.id), realm.roster.get(person)];
  const party = partyOf(realm, bot.id);
  if (!guest || !host?.zone) return false;
  if (party?.members.includes(person)) {
    if (place && party.destination !== place) commandFor(planner, person, { type: 'destination', map: place });
    return false;
  }
  if (party && !planner.get(party.leader)) return false;
  const refusal = refusalForInviting(realm, host, guest);
  const invitation = invitationTo(realm, bot.id);
  if (invitation && invitation.from !== person) planner.command(bot, { type: 'decline', offer: 'party' });
  else if (refusal === 'already-grouped') planner.command(bot, { type: 'leave', reason: 'regrouped' });
  else if (!refusal) commandFor(planner, person, { type: 'invite', name: String(bot.id) });
  return invitation !== undefined || !refusal || refusal === 'already-grouped' || refusal === 'invitation-pending';
}
