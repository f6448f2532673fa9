// The commands by which people and bots arrange outings.

import { entryOf } from '../../../content/content.ts';
import type { WorldMap } from '../../../content/world-map.ts';
import { isInstance } from '../../../content/world-map.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { capitalsFor } from '../../../sim/bots/planner/destinations.ts';
import type { RequestResult } from '../../../sim/realm/parcels.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { tell } from '../../../sim/realm/realm.ts';
import type { RequestRule, RequestRules } from '../../../sim/realm/rules.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { isIgnoring } from '../../friends/index.ts';
import { guildById } from '../../guilds/index.ts';
import { leastLevelFor } from '../../instances/rules.ts';
import { MOST_APPOINTMENTS } from '../protocol.ts';
import { clashes, nextTimeAt } from '../rules.ts';
import type { Appointment } from '../state.ts';
import { callOff, factsOf, freeSeatsIn, hostOf, isOpenTo, mapOfOuting, withdraw } from './appointments.ts';
import { listAppointments } from './views.ts';

/** So that nobody fills the faction's chat. */
const ANNOUNCES_EVERY = ticks(60);

/** The one with this id, or else the soonest, of those that fit and have not begun. */
function upon(
  realm: Realm,
  id: number | null,
  fits: (appointment: Appointment) => boolean,
  rule: (appointment: Appointment) => RequestResult,
): RequestResult {
  const [appointment] = realm.state.appointments
    .filter((each) => each.id === (id ?? each.id) && !each.hasBegun && fits(each))
    .sort((a, b) => a.at - b.at);
  return appointment ? rule(appointment) : 'no-outing';
}

function asHost(
  realm: Realm,
  { summary }: Member,
  id: number | null,
  rule: (appointment: Appointment) => RequestResult,
): RequestResult {
  const fits = (each: Appointment): boolean =>
    id === null ? hostOf(each) === summary.id : each.members.includes(summary.id);
  return upon(realm, id, fits, (appointment) => (hostOf(appointment) === summary.id ? rule(appointment) : 'not-host'));
}

function refusalToGo(realm: Realm, { summary }: Member, map: WorldMap, at: number): Refusal | null {
  const own = realm.diary.of(summary.id);
  if (summary.level < leastLevelFor(map)) return 'outing-too-hard';
  if (own.some((other) => clashes(other.at, at))) return 'outing-clash';
  return own.length >= MOST_APPOINTMENTS ? 'too-many-outings' : null;
}

const plan: RequestRule<'outing-plan'> = (realm, actor, command) => {
  const { content, state } = realm;
  const { id, faction } = actor.summary;
  const [map, at] = [content.maps.get(command.map), nextTimeAt(realm.clock, command.hour)];
  const meeting = command.meeting ?? entryOf(content.factions, faction).capital;
  if (!map || !isInstance(map)) return map ? 'not-an-outing' : 'unknown-place';
  if (!capitalsFor(content, faction).includes(meeting) && command.meeting !== null) return 'not-a-capital';
  return (
    refusalToGo(realm, actor, map, at) ??
    (() => {
      const appointment: Appointment = {
        id: state.nextAppointment++,
        map: map.id,
        meeting,
        at,
        members: [],
        asked: [],
        declined: [],
        openTo: null,
        announcedAt: NEVER,
        hasBegun: false,
        settled: [],
      };
      state.appointments.push(appointment);
      realm.diary.add(appointment, id);
      tell(realm, [id], { type: 'OUTING_PLANNED', ...factsOf(realm, appointment, id) });
    })
  );
};

const askAlong: RequestRule<'outing-ask'> = (realm, actor, { name, outing }) =>
  upon(
    realm,
    outing,
    ({ members }) => members.includes(actor.summary.id),
    (appointment) => {
      const guest = realm.roster.named(name);
      if (!guest?.zone) return guest ? 'offline' : 'unknown-character';
      const [by, { id, faction, name: target }] = [actor.summary.id, guest.summary];
      if (id === by) return 'yourself';
      if (isIgnoring(guest, actor)) return 'ignored';
      if (faction !== actor.summary.faction) return 'other-faction';
      if (appointment.members.includes(id) || appointment.asked.some((asked) => asked.id === id))
        return 'already-asked';
      if (freeSeatsIn(realm, appointment) <= 0) return 'outing-full';
      return () => {
        appointment.asked.push({ id, by, since: realm.tick });
        tell(realm, [by, id], { type: 'OUTING_ASKED', target, ...factsOf(realm, appointment, by) });
      };
    },
  );

const open: RequestRule<'outing-open'> = (realm, actor, { to, outing }) =>
  asHost(realm, actor, outing, (appointment) => {
    const guild = guildById(realm.state, actor.guild);
    const { id, faction, level } = actor.summary;
    if (to === 'guild' && !guild) return 'no-guild';
    if (freeSeatsIn(realm, appointment) <= 0) return 'outing-full';
    if (realm.tick - (actor.announcedTo[to] ?? -ANNOUNCES_EVERY) < ANNOUNCES_EVERY) return 'just-announced';
    return () => {
      actor.announcedTo[to] = realm.tick;
      appointment.openTo = to;
      appointment.announcedAt = realm.tick;
      realm.diary.announced.push(appointment);
      realm.outbox.announcements.push({
        event: { type: 'OUTING_ANNOUNCED', to, guild: guild?.name ?? null, level, ...factsOf(realm, appointment, id) },
        audience:
          guild && to === 'guild' ? { kind: 'characters', ids: [...guild.members] } : { kind: 'faction', faction },
      });
    };
  });

const answer: RequestRule<'outing-answer'> = (realm, actor, { accept, reason, outing }) => {
  const { id } = actor.summary;
  const isAsked = ({ asked }: Appointment): boolean => asked.some((each) => each.id === id);
  const isAskedAtAll = outing === null && realm.state.appointments.some(isAsked);
  const fits = (each: Appointment): boolean =>
    isAsked(each) ||
    (!isAskedAtAll &&
      (accept
        ? !each.members.includes(id) && outing !== null && isOpenTo(realm, each, actor)
        : each.members.includes(id)));
  return upon(realm, outing, fits, (appointment) => {
    const facts = factsOf(realm, appointment, id);
    if (!accept)
      return () => {
        tell(realm, [...new Set([...appointment.members, id])], { type: 'OUTING_DECLINED', reason, ...facts });
        withdraw(realm, appointment, id);
      };
    if (!isAsked(appointment) && freeSeatsIn(realm, appointment) <= 0) return 'outing-full';
    return (
      refusalToGo(realm, actor, mapOfOuting(realm, appointment), appointment.at) ??
      (() => {
        appointment.asked = appointment.asked.filter((each) => each.id !== id);
        realm.diary.add(appointment, id);
        tell(realm, appointment.members, { type: 'OUTING_ACCEPTED', ...facts });
      })
    );
  });
};

export const APPOINTMENT_REQUESTS: RequestRules = {
  'outing-plan': plan,
  'outing-ask': askAlong,
  'outing-open': open,
  'outing-answer': answer,
  'outing-cancel': (realm, actor, { outing }) =>
    asHost(realm, actor, outing, (appointment) => () => callOff(realm, appointment, actor.summary.id)),
  'outing-list': listAppointments,
};
