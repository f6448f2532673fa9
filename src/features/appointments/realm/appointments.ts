// The life of an appointment. Whoever calls these has checked that the change may be made.

import { entryOf } from '../../../content/content.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import { DAY_MS, HOUR_MS, ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { nameOf, tell } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import type { Guild } from '../../guilds/index.ts';
import { guildById } from '../../guilds/index.ts';
import { NO_GUILD } from '../../guilds/protocol.ts';
import { seatsIn } from '../rules.ts';
import type { Appointment } from '../state.ts';
import { companyOf } from './companies.ts';

/** A seat is kept this long for someone who does not answer. */
const ASKED_FOR = ticks(1200);
/** An appointment whose start the clock has jumped over by more than this never begins. */
const LATEST_START_MS = 300_000;
/** A dungeon is a guild's outing if so many of its five are of that guild. */
const GUILD_QUORUM = 4;

export function hostOf({ members }: Appointment): number {
  return members[0] ?? NOBODY;
}

export function mapOfOuting({ content }: Realm, { map }: Appointment): WorldMap {
  return entryOf(content.maps, map);
}

export function freeSeatsIn(realm: Realm, appointment: Appointment): number {
  return seatsIn(mapOfOuting(realm, appointment)) - appointment.members.length - appointment.asked.length;
}

export function factsOf(
  realm: Realm,
  { id, map, at }: Appointment,
  actor: number,
): { actor: string; outing: number; map: string; at: number } {
  return { actor: nameOf(realm, actor), outing: id, map, at };
}

export function isOpenTo(realm: Realm, appointment: Appointment, { summary, guild }: Member): boolean {
  const host = realm.roster.get(hostOf(appointment));
  if (!host || appointment.openTo === null || host.summary.faction !== summary.faction) return false;
  return appointment.openTo === 'faction' || (guild !== NO_GUILD && guild === host.guild);
}

export function close(realm: Realm, appointment: Appointment): void {
  for (const id of [...appointment.members]) realm.diary.remove(appointment, id);
  removeFrom(realm.state.appointments, appointment);
}

export function callOff(realm: Realm, appointment: Appointment, by: number): void {
  const told = [...appointment.members, ...appointment.asked.map(({ id }) => id)];
  tell(realm, told, { type: 'OUTING_CALLED_OFF', ...factsOf(realm, appointment, by) });
  close(realm, appointment);
}

/** For one who is a member, or has been asked. The next member becomes the host. */
export function withdraw(realm: Realm, appointment: Appointment, id: number): void {
  appointment.asked = appointment.asked.filter((asked) => asked.id !== id);
  if (!appointment.declined.includes(id)) appointment.declined.push(id);
  if (!appointment.members.includes(id)) return;
  if (appointment.members.length === 1) callOff(realm, appointment, id);
  else realm.diary.remove(appointment, id);
}

export function guildOfHost(realm: Realm, appointment: Appointment): Guild | undefined {
  return guildById(realm.state, realm.roster.get(hostOf(appointment))?.guild ?? NO_GUILD);
}

/** The guild whose outing it is, if it is one's. */
export function guildLeading(realm: Realm, appointment: Appointment): Guild | undefined {
  const guild = guildOfHost(realm, appointment);
  const isRaid = mapOfOuting(realm, appointment).kind === 'raid';
  return isRaid || appointment.members.filter((id) => guild?.members.includes(id)).length >= GUILD_QUORUM
    ? guild
    : undefined;
}

function begin(realm: Realm, appointment: Appointment): void {
  const { members } = appointment;
  appointment.hasBegun = true;
  appointment.asked = [];
  tell(realm, members, {
    type: 'OUTING_BEGUN',
    ...factsOf(realm, appointment, hostOf(appointment)),
    members: members.map((id) => nameOf(realm, id)),
    guild: guildLeading(realm, appointment)?.name ?? null,
    company: companyOf(realm, members)?.renown?.name ?? null,
  });
}

export function tendAppointments(realm: Realm): void {
  for (const appointment of [...realm.state.appointments]) {
    const late = realm.clock - appointment.at;
    if (late >= (appointment.hasBegun ? HOUR_MS : LATEST_START_MS) || -late > 2 * DAY_MS) close(realm, appointment);
    else if (late >= 0 && !appointment.hasBegun) begin(realm, appointment);
    else
      for (const { id, since } of appointment.asked)
        if (realm.tick - since >= ASKED_FOR) withdraw(realm, appointment, id);
  }
}
