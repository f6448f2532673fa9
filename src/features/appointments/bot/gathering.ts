// In the hour before an outing its members become a party, and a person's promise is kept or broken.

import { HOUR_MS } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import { isCopy } from '../../../rules/annexes.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { PlannerHooks } from '../../../sim/bots/planner/rules.ts';
import { tell } from '../../../sim/realm/realm.ts';
import { startMove } from '../../groups/index.ts';
import { invitationTo, partyOf } from '../../parties/index.ts';
import { commandFor, promise } from '../../talk/index.ts';
import { impress } from '../../ties/index.ts';
import { MEETING_MINUTES } from '../protocol.ts';
import { factsOf } from '../realm/appointments.ts';
import type { Appointment } from '../state.ts';

const MINUTE_MS = 60_000;
/** Until then each runs its own errands, on its way to the meeting. */
const GATHERS_FROM_MS = 35 * MINUTE_MS;

export function preparedBy({ realm }: Planner, id: number): Appointment | undefined {
  return realm.diary.of(id).find(({ at }) => at > realm.clock && at - realm.clock <= HOUR_MS);
}

/** Not one that is offline, or at a person's service. */
function isAtHand({ realm }: Planner, id: number): boolean {
  const party = partyOf(realm, id);
  return realm.isBot(id) && Boolean(realm.roster.get(id)?.zone) && (!party || realm.isBot(party.leader));
}

/** The bot who leads until a person comes. */
function captainOf(planner: Planner, { members }: Appointment): number | undefined {
  return members.find((id) => isAtHand(planner, id));
}

/** Once the group manager is at work, it may give away the seats of bots that have not come. */
function isManagersTime({ realm, settings }: Planner, { at }: Appointment): boolean {
  return at - realm.clock <= 1000 * settings.groups.managerSeconds - MINUTE_MS;
}

export const keptSeats: PlannerHooks['keepsSeatsFor'] = (planner, leader) => {
  const appointment = preparedBy(planner, leader.id);
  if (!appointment || captainOf(planner, appointment) !== leader.id) return [];
  const guests = [...appointment.members, ...appointment.asked.map(({ id }) => id)];
  return guests.filter(
    (id) => !planner.realm.isBot(id) || (!isManagersTime(planner, appointment) && isAtHand(planner, id)),
  );
};

export const isAwaited: PlannerHooks['isAwaited'] = (planner, bot) => {
  const appointment = preparedBy(planner, bot.id);
  return (
    appointment !== undefined &&
    captainOf(planner, appointment) !== bot.id &&
    !isManagersTime(planner, appointment) &&
    partyOf(planner.realm, bot.id) === undefined
  );
};

function gatherBots(planner: Planner, appointment: Appointment): void {
  const { realm } = planner;
  const captain = planner.get(captainOf(planner, appointment) ?? NOBODY);
  if (!captain?.own?.next) return;
  const party = partyOf(realm, captain.id);
  const isPreparing = (leader: number): boolean => Boolean(planner.get(leader)?.orders?.next);
  const isLate = isManagersTime(planner, appointment);
  if (party && party.leader !== captain.id) {
    if (!isLate || !isPreparing(party.leader)) planner.command(captain, { type: 'leave', reason: 'regrouped' });
    return;
  }
  for (const bot of appointment.members.flatMap(
    (id) => (id !== captain.id && isAtHand(planner, id) && planner.get(id)) || [],
  )) {
    const other = partyOf(realm, bot.id);
    // The group manager may have found it a better group.
    if (bot.own?.next && !(other && (other === party || (isLate && isPreparing(other.leader)))))
      startMove(planner, bot, captain.id);
  }
}

function judge({ realm }: Planner, appointment: Appointment, person: number, hasCome: boolean): void {
  appointment.settled.push(person);
  for (const id of appointment.members)
    impress(realm, id, person, { deed: hasCome ? 'kept-promise' : 'broke-promise', place: appointment.map });
  if (!hasCome) tell(realm, appointment.members, { type: 'OUTING_MISSED', ...factsOf(realm, appointment, person) });
}

/** The first who is online leads: the bots join that party, and other people are invited to it. */
function meetPeople(planner: Planner, appointment: Appointment, people: readonly number[]): void {
  const { realm } = planner;
  const { members, at, map, settled } = appointment;
  const isOver = realm.clock - at >= MEETING_MINUTES.after * MINUTE_MS;
  const leader = people.find((id) => realm.roster.get(id)?.zone && (partyOf(realm, id)?.leader ?? id) === id);
  for (const person of people.filter((id) => !settled.includes(id))) {
    const isWithOthers = members.some((id) => id !== person && partyOf(realm, person)?.members.includes(id));
    // One who is there, and whom nobody has come to, is not to blame.
    if (isWithOthers || isOver) {
      if (isWithOthers || !realm.roster.get(person)?.zone) judge(planner, appointment, person, isWithOthers);
    } else if (person === leader) {
      for (const bot of members.flatMap((id) => (isAtHand(planner, id) && planner.get(id)) || []))
        if (!isCopy(realm.roster.get(bot.id)?.zone) && bot.orders?.intent !== 'siege')
          promise(planner, bot, person, map, 1);
    } else if (leader !== undefined && !invitationTo(realm, person))
      commandFor(planner, leader, { type: 'invite', name: String(person) });
  }
}

export function gatherMembers(planner: Planner): void {
  const { realm } = planner;
  for (const appointment of realm.state.appointments) {
    const left = appointment.at - realm.clock;
    if (left > GATHERS_FROM_MS || appointment.members.length < 2) continue;
    if (left > 0) gatherBots(planner, appointment);
    const people = appointment.members.filter((id) => !realm.isBot(id));
    if (people.length > 0 && left <= MEETING_MINUTES.before * MINUTE_MS) meetPeople(planner, appointment, people);
  }
}
