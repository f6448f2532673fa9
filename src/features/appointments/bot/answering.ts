// Bots answer when they are asked along, when an outing is announced, and when a group calls for members.
import { ticks } from '../../../kernel/time.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import { roleOf } from '../../../rules/builds.ts';
import { wordsOfGrudge } from '../../../sim/bots/pilot/social/speech.ts';
import type { Line } from '../../../sim/bots/pilot/state.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { PlannerHooks } from '../../../sim/bots/planner/rules.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { nameOf } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { sayAs } from '../../chat/index.ts';
import { areAtOdds } from '../../groups/index.ts';
import { NO_PARTY } from '../../parties/index.ts';
import { timeOfDay } from '../../talk/index.ts';
import { hasGrudge, memoryOf } from '../../ties/index.ts';
import type { Objection } from '../protocol.ts';
import { guildOfHost, hostOf, isOpenTo, mapOfOuting } from '../realm/appointments.ts';
import { seatsIn } from '../rules.ts';
import type { Appointment } from '../state.ts';
import { intentFor } from './arrangements.ts';
import { preparedBy } from './gathering.ts';
import type { Consent } from './willingness.ts';
import { agree, consider, isFitFor, rolesOpenIn, seatedIn } from './willingness.ts';

const THINKS_FOR = ticks(3);
/** With less of a preparation left than this, a call draws nobody who was not preparing. */
const LATEST_CALL = ticks(300);
/** Of both factions. */
const MOST_HEEDING = 1200;

/** Only a person gets words with the answer. */
function explain(
  planner: Planner,
  bot: BotRecord,
  asker: number,
  appointment: Appointment,
  objection: Objection | null,
): void {
  const { realm } = planner;
  if (realm.isBot(asker)) return;
  const values = { hour: timeOfDay(appointment.at), place: mapOfOuting(realm, appointment).name };
  const words: Pick<Line, 'key' | 'values'> =
    objection === 'grudge'
      ? wordsOfGrudge(hasGrudge(realm, bot.id, asker) ? memoryOf(realm, bot.id, asker) : undefined)
      : { key: objection ? `answer.no.outing.${objection}` : 'answer.yes.outing', values };
  sayAs(planner, bot, words.key, words.values, 'whisper', nameOf(realm, asker));
}

export function answerInvitations(planner: Planner): void {
  const { realm } = planner;
  // The realm hears of an answer only in a few ticks. Until then, two could each leave their own outing for the other's.
  const answering = new Set<number>();
  for (const appointment of realm.state.appointments)
    for (const { id, by, since } of appointment.asked) {
      const bot = planner.get(id);
      if (!bot || realm.tick < since + THINKS_FOR || answering.has(id) || answering.has(hostOf(appointment))) continue;
      answering.add(id);
      const consent = consider(planner, bot, appointment);
      if (typeof consent === 'string')
        planner.command(bot, { type: 'outing-answer', outing: appointment.id, accept: false, reason: consent });
      else agree(planner, bot, appointment, consent);
      explain(planner, bot, by, appointment, typeof consent === 'string' ? consent : null);
    }
}

/** Those of the hearers who would come and are wanted, the keenest first. */
function volunteersAmong(
  planner: Planner,
  appointment: Appointment,
  hearers: readonly Member[],
  present: readonly CharacterSummary[],
): { bot: BotRecord; consent: Consent }[] {
  const { realm, content } = planner;
  const seated = [...present];
  let open = rolesOpenIn(realm, appointment, seated);
  const isWanted = (summary: CharacterSummary): boolean =>
    open[roleOf(content, summary)] > 0 &&
    isFitFor(realm, appointment, seated, summary) &&
    seated.every(({ id }) => id !== summary.id && !areAtOdds(planner, id, summary.id));
  const willing = hearers.flatMap(({ summary, zone }) => {
    const bot = zone && planner.get(summary.id);
    const consent = bot && isWanted(summary) && consider(planner, bot, appointment);
    return bot && consent && typeof consent !== 'string' ? { bot, summary, consent } : [];
  });
  return willing
    .sort((a, b) => b.consent.keenness - a.consent.keenness)
    .filter(({ summary }) => {
      if (seated.length >= seatsIn(mapOfOuting(realm, appointment)) || !isWanted(summary)) return false;
      seated.push(summary);
      open = rolesOpenIn(realm, appointment, seated);
      return true;
    });
}

/** In a large realm only some heed each call for a dungeon, or the work would grow with the square of its size. */
function hearersOf(realm: Realm, appointment: Appointment): Member[] {
  const { members } = realm.state;
  const guild = guildOfHost(realm, appointment);
  const shares = intentFor(realm, appointment) === 'raid' ? 1 : Math.ceil(members.length / MOST_HEEDING);
  const reached =
    appointment.openTo === 'guild'
      ? (guild?.members ?? []).toSorted((a, b) => a - b).flatMap((id) => realm.roster.get(id) ?? [])
      : members.filter((_, index) => (index + appointment.id + realm.tick) % shares === 0);
  return reached.filter((member) => isOpenTo(realm, appointment, member));
}

export function answerAnnouncements(planner: Planner): void {
  const { realm } = planner;
  for (const appointment of realm.diary.announced.splice(0)) {
    const hearers = hearersOf(realm, appointment);
    for (const { bot, consent } of volunteersAmong(planner, appointment, hearers, seatedIn(realm, appointment)))
      agree(planner, bot, appointment, consent);
  }
}

/** Someone in a capital who would come says so, and is asked. */
export const answerCall: PlannerHooks['called'] = (planner, { leader, orders, members }) => {
  const { realm, content } = planner;
  const appointment = preparedBy(planner, leader.id);
  if (!appointment || orders.until - realm.tick < LATEST_CALL || appointment.asked.length > 0) return;
  const hearers = realm.state.members.filter(
    ({ summary, party }) =>
      party === NO_PARTY && content.maps.get(summary.map)?.kind === 'capital' && !planner.get(summary.id)?.orders?.next,
  );
  const [volunteer] = volunteersAmong(planner, appointment, hearers, members);
  if (!volunteer) return;
  sayAs(planner, volunteer.bot, 'call.reply', { name: nameOf(realm, leader.id) }, 'sucheNachGruppe');
  planner.command(leader, { type: 'outing-ask', outing: appointment.id, name: String(volunteer.bot.id) });
};
