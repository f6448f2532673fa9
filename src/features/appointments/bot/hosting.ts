// A bot proposes its wish, and asks its friends, their friends and its guild.

import { MAX_LEVEL } from '../../../content/schema/common.ts';
import { askAny } from '../../../kernel/hooks.ts';
import { createRandom, fraction } from '../../../kernel/random.ts';
import { dateOf, HOUR_MS, hourOf, seconds, ticks } from '../../../kernel/time.ts';
import { roleOf } from '../../../rules/builds.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { sayAs } from '../../chat/index.ts';
import { absenteesAllowed, areAtOdds } from '../../groups/index.ts';
import { NO_GUILD } from '../../guilds/protocol.ts';
import { headcount, levelSpread } from '../../parties/rules.ts';
import { timeOfDay } from '../../talk/index.ts';
import { claimApproach, decidingTiesOf, regardOf, strengthNow } from '../../ties/index.ts';
import { freeSeatsIn, hostOf, mapOfOuting } from '../realm/appointments.ts';
import { companionsOf } from '../realm/companies.ts';
import { seatsIn } from '../rules.ts';
import type { Appointment } from '../state.ts';
import type { OwnWish } from './arrangements.ts';
import { dropWish, intentFor, openWishesOf } from './arrangements.ts';
import { isFitFor, rolesOpenIn, seatedIn, summariesOf } from './willingness.ts';

const THINKS_EVERY_SECONDS = 60;
const ASKS_EVERY_SECONDS = 10;
/** How long before the hour it proposes a dungeon, and a raid. */
const NOTICE_HOURS = { instance: [1.5, 4.5], raid: [8, 12] } as const;
const LEAST_NOTICE_MS = 300_000;
/** A wish for a raid that nobody has got together is dropped before its preparation. */
const RAID_GIVEN_UP_MS = 63 * 60_000;
/** It asks a person along whom it likes this much. */
export const ASKS_PERSON_FROM = 0.2;
/** With less time left than this, a seat that is given up would stay empty. */
const STAYS_FROM_MS = 30 * 60_000;
const RAID_TRIES_A_DAY = 2;
/** After an announcement, it waits this long for answers. */
const ANSWERS_TAKE = ticks(8);
const ANNOUNCES_AGAIN = ticks(2700);

function hasRoomToFill(realm: Realm, appointment: Appointment): boolean {
  return !appointment.hasBegun && freeSeatsIn(realm, appointment) > 0;
}

/** Guilds lead raids, each map once a day. It does not begin while another of its faction is calling for raiders. */
function mayLeadRaid({ realm, state }: Planner, { guild, summary }: Member, { map }: OwnWish): boolean {
  const isKin = (id: number): boolean => realm.roster.get(id)?.summary.faction === summary.faction;
  if (guild === NO_GUILD && realm.state.guilds.some(({ master }) => isKin(master) && realm.isBot(master))) return false;
  const raids = realm.state.appointments.filter(
    (other) => intentFor(realm, other) === 'raid' && isKin(hostOf(other)) && realm.isBot(hostOf(other)),
  );
  const isOurs = (other: Appointment): boolean => other.map === map && realm.roster.get(hostOf(other))?.guild === guild;
  if (raids.some((other) => isOurs(other) || (hasRoomToFill(realm, other) && !isViable(realm, other)))) return false;
  const [date, key] = [dateOf(realm.clock), `${summary.faction} ${guild} ${map}`];
  if (state.raidsTried.date !== date) state.raidsTried = { date, counts: {} };
  const tries = state.raidsTried.counts[key] ?? 0;
  state.raidsTried.counts[key] = Math.min(RAID_TRIES_A_DAY, tries + 1);
  return tries < RAID_TRIES_A_DAY;
}

/** Gives whether it has proposed a raid. */
function propose(planner: Planner, bot: BotRecord, mayRaid: boolean): boolean {
  const { realm } = planner;
  const member = realm.roster.get(bot.id);
  for (const wish of member?.zone && !bot.manual ? openWishesOf(planner, bot) : []) {
    const [left, [least, most]] = [wish.at - realm.clock, NOTICE_HOURS[wish.intent]];
    const notice =
      HOUR_MS * (least + (most - least) * fraction(createRandom(realm.seed, `notice ${bot.id} ${wish.at}`)));
    if (!member || left < LEAST_NOTICE_MS || left > notice) continue;
    if (left > HOUR_MS && askAny(planner.hooks.isHoldingBack, planner, bot)) dropWish(planner, bot, wish);
    else if (wish.intent === 'raid' && left <= RAID_GIVEN_UP_MS) {
      if (left > HOUR_MS) dropWish(planner, bot, wish);
    } else if (wish.intent === 'instance' || (mayRaid && mayLeadRaid(planner, member, wish))) {
      // It may have outgrown the dungeon since the morning.
      const suited = planner.days.destinations.for(wish.intent, member.summary);
      const isOutgrown =
        wish.intent === 'instance' && !suited.some(({ map, appeal }) => map.id === wish.map && appeal >= 1);
      const map = (isOutgrown && planner.days.choosePlace(wish.intent, member.summary, wish.at)) || wish.map;
      planner.command(bot, { type: 'outing-plan', map, hour: hourOf(wish.at), meeting: wish.meeting });
      return wish.intent === 'raid';
    }
  }
  return false;
}

/** Whom the members would like to have along, and who of them would ask. Those that they have cleared with come first. */
function friendsOf(
  { realm }: Planner,
  { members, declined }: Appointment,
): { id: number; by: number; score: number }[] {
  const found = new Map<number, { id: number; by: number; score: number }>();
  for (const by of members.filter((id) => realm.isBot(id) && realm.roster.get(id)?.zone)) {
    const companions = companionsOf(realm, by);
    for (const tie of decidingTiesOf(realm, by)) {
      const { id, clears } = tie;
      const strength = strengthNow(realm, tie);
      if (strength <= 0 || declined.includes(id) || !realm.roster.get(id)?.zone) continue;
      const known = found.get(id) ?? { id, by, score: 0 };
      // A person whom it likes is asked before any bot.
      known.score +=
        strength + Math.sign(clears) + Number(companions.includes(id)) + (realm.isBot(id) ? 0 : 100 * strength);
      found.set(id, known);
    }
  }
  return [...found.values()].sort((a, b) => b.score - a.score);
}

/** Gives whether it has asked anyone. */
function askFriends(planner: Planner, appointment: Appointment): boolean {
  const { realm, content } = planner;
  const seated = seatedIn(realm, appointment);
  const before = seated.length;
  for (const { id, by } of friendsOf(planner, appointment)) {
    const [guest, asker] = [realm.roster.get(id), planner.get(by)];
    if (!guest || !asker || seated.length >= seatsIn(mapOfOuting(realm, appointment))) continue;
    const { summary } = guest;
    if (
      rolesOpenIn(realm, appointment, seated)[roleOf(content, summary)] === 0 ||
      !isFitFor(realm, appointment, seated, summary)
    )
      continue;
    if (seated.some((other) => other.id === id || areAtOdds(planner, other.id, id))) continue;
    if (!realm.isBot(id)) {
      if (
        regardOf(realm, by, id) < ASKS_PERSON_FROM ||
        realm.diary.of(id).length > 0 ||
        !claimApproach(realm, by, guest)
      )
        continue;
      const values = {
        name: summary.name,
        place: mapOfOuting(realm, appointment).name,
        hour: timeOfDay(appointment.at),
      };
      sayAs(planner, asker, 'answer.along.later', values, 'whisper', summary.name);
    }
    planner.command(asker, { type: 'outing-ask', outing: appointment.id, name: String(id) });
    seated.push(summary);
  }
  return seated.length > before;
}

/** Whether it has its tanks, and lacks few enough of the others to set out. */
function isViable(realm: Realm, appointment: Appointment): boolean {
  const lack = rolesOpenIn(realm, appointment, seatedIn(realm, appointment));
  return lack.tank === 0 && headcount(lack) <= absenteesAllowed(seatsIn(mapOfOuting(realm, appointment)));
}

/** Friends come before the guild, and that before the faction. A raid that all of them cannot fill is called off. */
function fillSeats(planner: Planner, host: BotRecord, appointment: Appointment): void {
  const { realm } = planner;
  const { id: outing, openTo, announcedAt, asked } = appointment;
  const isRaid = intentFor(realm, appointment) === 'raid';
  const hasGuild = (realm.roster.get(host.id)?.guild ?? NO_GUILD) !== NO_GUILD;
  if (asked.some(({ id }) => realm.isBot(id)) || (openTo && realm.tick < announcedAt + ANSWERS_TAKE)) return;
  if (!isRaid && askFriends(planner, appointment)) return;
  if (openTo === null && hasGuild) planner.command(host, { type: 'outing-open', outing, to: 'guild' });
  else if (openTo !== 'faction' || (!isRaid && realm.tick - announcedAt >= ANNOUNCES_AGAIN))
    planner.command(host, { type: 'outing-open', outing, to: 'faction' });
  else if (isRaid && !isViable(realm, appointment) && appointment.at - realm.clock > HOUR_MS)
    planner.command(host, { type: 'outing-cancel', outing });
}

/** Levels drift before the hour. Whoever is furthest from the others gives up the seat. */
function leaveIfOutgrown(planner: Planner, { id: outing, members, at }: Appointment): void {
  const { realm, settings } = planner;
  const all = summariesOf(realm, members).sort((a, b) => a.level - b.level);
  const [lowest, middle, highest] = [all[0], all[all.length >> 1], all.at(-1)];
  if (!lowest || !middle || !highest || at - realm.clock < STAYS_FROM_MS || members.some((id) => !realm.isBot(id)))
    return;
  const isMixed = highest.level === MAX_LEVEL && lowest.level < MAX_LEVEL;
  if (levelSpread(all) <= settings.groups.levelSpread && !isMixed) return;
  const odd = planner.get(highest.level - middle.level >= middle.level - lowest.level ? highest.id : lowest.id);
  if (odd) planner.command(odd, { type: 'outing-answer', outing, accept: false, reason: 'unfit' });
}

/** Once a second. */
export function hostOutings(planner: Planner): void {
  const { realm, state } = planner;
  const second = Math.floor(seconds(realm.tick));
  let mayRaid = true;
  for (let index = second % THINKS_EVERY_SECONDS; index < state.bots.length; index += THINKS_EVERY_SECONDS) {
    const bot = state.bots[index];
    if (bot && propose(planner, bot, mayRaid)) mayRaid = false;
  }
  for (const appointment of realm.state.appointments) {
    const host = (appointment.id + second) % ASKS_EVERY_SECONDS === 0 ? planner.get(hostOf(appointment)) : undefined;
    if (host && hasRoomToFill(realm, appointment)) fillSeats(planner, host, appointment);
    else if (host && !appointment.hasBegun) leaveIfOutgrown(planner, appointment);
  }
}
