// Outings that people and bots arrange with each other ahead of time, and the companies that grow out of them.

import { withNewFields } from '../../kernel/slices.ts';
import type { Planner } from '../../sim/bots/planner/planner.ts';
import type { Reconciliation } from '../../sim/engine/reconcile/changes.ts';
import type { PlannerFields, RealmFields } from '../../sim/extensions.ts';
import type { Feature } from '../../sim/feature.ts';
import { answerAnnouncements, answerCall, answerInvitations } from './bot/answering.ts';
import { arrangedBlock, arrangementAt, settleArrangements } from './bot/arrangements.ts';
import { gatherMembers, isAwaited, keptSeats } from './bot/gathering.ts';
import { hostOutings } from './bot/hosting.ts';
import { CHAOS } from './chaos.ts';
import { APPOINTMENT_EVENTS, APPOINTMENT_REFUSALS, appointmentCommandSchema } from './protocol.ts';
import { tendAppointments, withdraw } from './realm/appointments.ts';
import { breakUpCompanies, endIdleCompanies, leaveCompanies, noteCompany } from './realm/companies.ts';
import { Diary } from './realm/diary.ts';
import { APPOINTMENT_REQUESTS } from './realm/requests.ts';
import { appointmentsOf } from './realm/views.ts';
import type { Appointment } from './state.ts';
import {
  appointmentMemberSchema,
  appointmentPlannerSchema,
  appointmentRealmSchema,
  appointmentRecordSchema,
} from './state.ts';
import { APPOINTMENT_ENTRIES } from './typed.ts';

const newRealmFields = (): Pick<RealmFields, 'nextAppointment' | 'appointments' | 'companies'> => ({
  nextAppointment: 1,
  appointments: [],
  companies: [],
});
const newPlannerFields = (): Pick<PlannerFields, 'raidsTried'> => ({ raidsTried: { date: '', counts: {} } });

function takeChanged(planner: Planner): number[] {
  const { changed } = planner.realm.diary;
  if (changed.size === 0) return [];
  const ids = [...changed];
  changed.clear();
  for (const bot of ids.flatMap((id) => planner.get(id) ?? [])) settleArrangements(planner, bot);
  return ids;
}

function dropLostMaps({ content: { maps }, snapshot: { realm, planner }, changes }: Reconciliation): void {
  const isThere = ({ map, meeting }: { map: string; meeting: string }): boolean =>
    Boolean(maps.get(map)?.difficulties.length) && maps.has(meeting);
  const kept = realm.appointments.filter(isThere);
  if (kept.length < realm.appointments.length)
    changes.note('Appointments called off', realm.appointments.length - kept.length);
  realm.appointments = kept;
  for (const arrangement of planner.bots.flatMap(({ arrangements }) => arrangements))
    if (arrangement.outing && !isThere(arrangement.outing)) arrangement.outing = null;
}

export { ASKS_PERSON_FROM } from './bot/hosting.ts';
export { guildLeading, hostOf } from './realm/appointments.ts';

export const appointments: Feature = {
  name: 'appointments',
  version: 2,
  migrations: [
    {
      change: 'Outings are arranged.',
      realm: withNewFields(newRealmFields()),
      planner: withNewFields(newPlannerFields()),
      member: withNewFields({ announcedTo: {} }),
      botRecord: withNewFields({ arrangements: [] }),
    },
  ],
  dependsOn: ['friends', 'chat', 'parties', 'instances', 'ties', 'groups', 'talk', 'guilds', 'chronicle'],
  state: {
    realm: { schema: appointmentRealmSchema, initial: newRealmFields },
    planner: { schema: appointmentPlannerSchema, initial: newPlannerFields },
    member: { schema: appointmentMemberSchema, initial: () => ({ announcedTo: {} }) },
    botRecord: { schema: appointmentRecordSchema, initial: () => ({ arrangements: [] }) },
  },
  schemas: { commands: appointmentCommandSchema },
  typed: APPOINTMENT_ENTRIES,
  refusals: APPOINTMENT_REFUSALS,
  events: APPOINTMENT_EVENTS,
  requests: APPOINTMENT_REQUESTS,
  on: {
    realmParts: (state) => ({ diary: new Diary(state.appointments) }),
    clockSet: tendAppointments,
    copyCleared: noteCompany,
    tieMoved: breakUpCompanies,
    isAttached: ({ diary }, { summary }) => diary.of(summary.id).some(({ members }) => members.length > 1),
    deleted(realm, member) {
      const { id } = member.summary;
      for (const appointment of realm.state.appointments.filter(
        ({ members, asked }) => members.includes(id) || asked.some((each) => each.id === id),
      ))
        withdraw(realm, appointment, id);
      leaveCompanies(realm, member);
    },
    concerned: takeChanged,
    replaceBlock: arrangedBlock,
    deciding({ realm }, bot, _member, own) {
      const { outing } = arrangementAt(bot, realm.clock) ?? {};
      if (outing?.tie && own.reason === outing.reason) own.tie = { ...outing.tie };
    },
    isObliging: ({ realm }, bot) => arrangementAt(bot, realm.clock)?.wish === null,
    keepsSeatsFor: keptSeats,
    isAwaited,
    called: answerCall,
  },
  jobs: [
    { owner: 'realm', every: 1, run: tendAppointments },
    { owner: 'realm', every: 600, offset: 47, run: endIdleCompanies },
    { owner: 'planner', run: answerAnnouncements },
    { owner: 'planner', every: 1, offset: 2, run: hostOutings },
    { owner: 'planner', every: 1, offset: 7, run: answerInvitations },
    { owner: 'planner', every: 30, offset: 155, run: gatherMembers },
  ],
  views: { realm: ({ coordinator }, viewer) => ({ appointments: appointmentsOf(coordinator.realm, viewer) }) },
  reconcile: dropLostMaps,
  invariants: ({ realm }) => {
    const ids = new Set(realm.members.map(({ summary }) => summary.id));
    const isSound = ({ members }: Appointment): boolean =>
      members.length > 0 && new Set(members).size === members.length && members.every((id) => ids.has(id));
    return realm.appointments
      .filter((each) => !isSound(each))
      .map(({ id }) => `The members of outing ${id} are not distinct characters.`);
  },
  chaos: CHAOS,
};
