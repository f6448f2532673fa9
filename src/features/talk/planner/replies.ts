// The answers that only a bot's planner knows: its day, and its party.

import { hourOf } from '../../../kernel/time.ts';
import { mapOf } from '../../../sim/bots/orders.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { PlannerHooks } from '../../../sim/bots/planner/rules.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { nameOf } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { excuseFor, inviteAs, wordsOfExcuse } from '../../groups/index.ts';
import { leaderOf, partyOf, refusalForInviting, seatsTaken } from '../../parties/index.ts';
import { doingOf, reply } from '../reply.ts';
import type { Prepared } from '../state.ts';

function planOf(planner: Planner, bot: BotRecord): Prepared {
  const hour = hourOf(planner.realm.clock);
  const blocks = planner.days.arranged(bot);
  const now = blocks[hour];
  const at = blocks.findIndex(
    ({ intent, place }, other) => other > hour && (intent !== now?.intent || place !== now.place),
  );
  const next = blocks[at];
  const map = next && planner.content.maps.get(mapOf(next.place));
  if (!next || !map) return reply('answer.tell.plan.none', 'its day plan has no further change');
  return reply('answer.tell.plan', 'that is the next change in its day plan', {
    hour: `${at}:00`,
    doing: doingOf(next.intent),
    place: map.name,
  });
}

/** Undefined if it is for the pilot to say whether it likes to. */
function objectionToJoining(planner: Planner, bot: Member, person: Member): Prepared | undefined {
  const { realm } = planner;
  const party = realm.parties.get(bot.party);
  if (party?.members.includes(person.summary.id)) return reply('answer.yes.with-you', 'they are in one party');
  if (party && !planner.get(party.leader))
    return reply('answer.no.grouped', 'another person leads it', { name: nameOf(realm, party.leader) });
  const refusal = refusalForInviting(realm, person, bot);
  if (refusal === 'not-leader')
    return reply('answer.no.not-leader', 'the speaker does not lead their party', {
      name: leaderOf(realm, person).summary.name,
    });
  return refusal === 'party-full' ? reply('answer.no.your-party-full', "the speaker's party is full") : undefined;
}

function invitationFor(planner: Planner, bot: Member, person: Member): Prepared {
  const { realm } = planner;
  const { id, name } = leaderOf(realm, bot).summary;
  const leader = planner.get(id);
  if (partyOf(realm, bot.summary.id)?.members.includes(person.summary.id))
    return reply('answer.yes.with-you', 'they are in one party');
  if (!leader) return reply('answer.no.grouped', 'another person leads it', { name });
  if (seatsTaken(realm, person) > 1) return reply('answer.no.your-party', 'the speaker is in a party');
  const excuse =
    excuseFor(planner, leader, person.summary.id) ??
    (refusalForInviting(realm, leaderOf(realm, bot), person) && 'unwilling');
  if (excuse)
    return {
      ...wordsOfExcuse(planner, leader, person.summary.id, excuse),
      reason: `its group does not take the speaker: ${excuse}`,
    };
  inviteAs(planner, leader, person.summary.id);
  return id === bot.summary.id
    ? reply('answer.yes.invite-own', 'it has room')
    : reply('answer.yes.invite', 'its group has room', { name });
}

export const prepareReply: PlannerHooks['prepareReply'] = (planner, bot, { speaker, understanding: { meaning } }) => {
  const [member, person] = [planner.realm.roster.get(bot.id), planner.realm.roster.get(speaker.id)];
  if (!member || person?.summary.faction !== member.summary.faction) return undefined;
  if (meaning === 'ask-plan') return planOf(planner, bot);
  if (meaning === 'ask-invite') return invitationFor(planner, member, person);
  const objection =
    meaning === 'invite' || meaning === 'ask-help' ? objectionToJoining(planner, member, person) : undefined;
  return meaning === 'ask-help' && objection?.key === 'answer.yes.with-you' ? undefined : objection;
};
