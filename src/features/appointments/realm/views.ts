import { entryOf } from '../../../content/content.ts';
import { translate } from '../../../content/translations.ts';
import type { Wording } from '../../../protocol/typed/wording.ts';
import { roleOf } from '../../../rules/builds.ts';
import { inWords } from '../../../rules/goods-text.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { nameOf } from '../../../sim/realm/realm.ts';
import type { RequestRule } from '../../../sim/realm/rules.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { leastLevelFor } from '../../instances/rules.ts';
import { timeOfDay } from '../../talk/index.ts';
import type { AppointmentView } from '../protocol.ts';
import { seatsIn } from '../rules.ts';
import type { Appointment } from '../state.ts';
import { freeSeatsIn, hostOf, isOpenTo, mapOfOuting } from './appointments.ts';
import { companyOf } from './companies.ts';

const MOST_OPEN_SHOWN = 8;
const NONE = { en: 'You have no appointments.', de: 'Du hast keine Verabredungen.' };
const STATUS_WORDS: Record<AppointmentView['status'], Wording> = {
  host: { en: 'yours', de: 'deiner' },
  going: { en: 'agreed', de: 'zugesagt' },
  asked: { en: 'you are asked', de: 'du bist gefragt' },
  open: { en: 'open', de: 'offen' },
};

function statusIn(realm: Realm, appointment: Appointment, viewer: Member): AppointmentView['status'] | null {
  const { id, level } = viewer.summary;
  if (appointment.members.includes(id)) return hostOf(appointment) === id ? 'host' : 'going';
  if (appointment.asked.some((asked) => asked.id === id)) return 'asked';
  if (appointment.hasBegun || !isOpenTo(realm, appointment, viewer) || freeSeatsIn(realm, appointment) <= 0)
    return null;
  return level >= leastLevelFor(mapOfOuting(realm, appointment)) ? 'open' : null;
}

/** The viewer's own first, and each kind the soonest first. */
export function appointmentsOf(realm: Realm, viewer: Member): AppointmentView[] {
  const views = realm.state.appointments.flatMap((appointment): AppointmentView | [] => {
    const status = statusIn(realm, appointment, viewer);
    if (!status) return [];
    const { id, map, at, openTo } = appointment;
    const members = appointment.members.flatMap((member) => realm.roster.get(member)?.summary ?? []);
    return {
      id,
      map,
      at,
      seats: seatsIn(mapOfOuting(realm, appointment)),
      members: members.map((summary) => ({ name: summary.name, role: roleOf(realm.content, summary) })),
      asked: appointment.asked.map((asked) => nameOf(realm, asked.id)),
      openTo,
      company: companyOf(realm, appointment.members)?.renown?.name ?? null,
      status,
    };
  });
  views.sort((a, b) => a.at - b.at);
  return [
    ...views.filter(({ status }) => status !== 'open'),
    ...views.filter(({ status }) => status === 'open').slice(0, MOST_OPEN_SHOWN),
  ];
}

export const listAppointments: RequestRule<'outing-list'> = (realm, actor) => ({
  result: inWords(
    (language) =>
      appointmentsOf(realm, actor)
        .map(({ id, map, at, members, status }) => {
          const place = translate(realm.content.translations, language, entryOf(realm.content.maps, map).name);
          return `${id}: ${timeOfDay(at)} ${place} (${STATUS_WORDS[status][language]}): ${members.map(({ name }) => name).join(', ')}`;
        })
        .join('\n') || NONE[language],
  ),
});
