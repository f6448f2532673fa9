// Whether a bot would come on an outing. It goes by its own day, its own ties, and what the invitation shows.

import { MAX_LEVEL } from '../../../content/schema/common.ts';
import { askAll, askAny } from '../../../kernel/hooks.ts';
import { createRandom, fraction } from '../../../kernel/random.ts';
import { dateOf, HOUR_MS, hourOf, TICK_MS } from '../../../kernel/time.ts';
import type { CharacterSummary } from '../../../protocol/bodies.ts';
import { LIKING } from '../../../sim/bots/acquaintances.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { isBattleAt, isLockedOut } from '../../groups/index.ts';
import { NO_GUILD } from '../../guilds/protocol.ts';
import { advisedLevelFor, difficultyFor, isGearedFor, leastLevelFor, USUAL_WISH } from '../../instances/rules.ts';
import type { Roles } from '../../parties/protocol.ts';
import { compositionFor, lacking, levelSpread, rolesOf } from '../../parties/rules.ts';
import { decidingTiesOf, hasGrudge, regardOf } from '../../ties/index.ts';
import type { Objection } from '../protocol.ts';
import { MOST_APPOINTMENTS } from '../protocol.ts';
import { freeSeatsIn, mapOfOuting } from '../realm/appointments.ts';
import { companionsOf } from '../realm/companies.ts';
import { clashes, seatsIn } from '../rules.ts';
import type { Appointment } from '../state.ts';
import type { OwnWish } from './arrangements.ts';
import { intentFor, isMovable, wishesOf, wishFulfilledBy } from './arrangements.ts';

/** It expects to gain this many levels before the hour. */
const LEVELS_SHORT = 2;
/** Without a wish of its own: its chance of obliging, before its regard for the best-liked member is added. */
const OBLIGING = { guildmate: 0.25, friend: 0.25, companion: 0.4, person: 0.3, raid: 0.65 };
/** It is harder to say no to those who lack only one: this much, against those who lack all. */
const NEEDED = 0.3;
/** Each outing that it has that day, beyond this many, takes that much from the chance. */
const TIRES = { after: 2, by: 0.35 };

export interface Consent {
  /** Its own appointments that it gives up for this one. */
  leaves: Appointment[];
  /** Higher for one who is quicker to say so. */
  keenness: number;
}

export function summariesOf(realm: Realm, ids: readonly number[]): CharacterSummary[] {
  return ids.flatMap((id) => realm.roster.get(id)?.summary ?? []);
}

/** Those who have agreed, and those for whom a seat is kept. */
export function seatedIn(realm: Realm, { members, asked }: Appointment): CharacterSummary[] {
  return summariesOf(realm, [...members, ...asked.map(({ id }) => id)]);
}

export function rolesOpenIn(realm: Realm, appointment: Appointment, seated: readonly CharacterSummary[]): Roles {
  return lacking(compositionFor(seatsIn(mapOfOuting(realm, appointment))), rolesOf(realm.content, seated));
}

/** By what anyone can see of a character: its faction, level and gear. */
export function isFitFor(
  realm: Realm,
  appointment: Appointment,
  seated: readonly CharacterSummary[],
  guest: CharacterSummary,
): boolean {
  if (guest.faction !== seated[0]?.faction) return false;
  const map = mapOfOuting(realm, appointment);
  const difficulty = difficultyFor(map, USUAL_WISH);
  const least = Math.max(leastLevelFor(map), advisedLevelFor(map, difficulty) - LEVELS_SHORT);
  if (guest.level < least || !isGearedFor(guest, difficulty)) return false;
  const all = [...seated, guest];
  if (all.some(({ id }) => !realm.isBot(id))) return levelSpread(all) <= realm.settings.instances.browserLevelSpread;
  return (
    levelSpread(all) <= realm.settings.bots.groups.levelSpread &&
    seated.every(({ level }) => (level === MAX_LEVEL) === (guest.level === MAX_LEVEL))
  );
}

/** One that nobody else has agreed to. One among bots that it is not yet preparing, for a fuller one or for a person whom it likes. */
function wouldLeave({ realm }: Planner, bot: BotRecord, own: Appointment, offered: Appointment): boolean {
  if (own.hasBegun || own === offered) return false;
  if (own.members.length === 1) return true;
  const likesPerson = offered.members.some((id) => !realm.isBot(id) && regardOf(realm, bot.id, id) >= LIKING);
  // It has been announced to all, and is still short.
  const isStuck = own.openTo === 'faction' && freeSeatsIn(realm, own) > 0 && intentFor(realm, own) === 'instance';
  const isBetter = likesPerson ? clashes(own.at, offered.at) : isStuck && own.members.length <= offered.members.length;
  return isBetter && realm.clock < own.at - HOUR_MS && own.members.every((id) => realm.isBot(id));
}

function oddsOfObliging({ realm }: Planner, bot: BotRecord, appointment: Appointment, regard: number): number {
  const { members, at } = appointment;
  const guild = realm.roster.get(bot.id)?.guild ?? NO_GUILD;
  const hasClearedWithOne = decidingTiesOf(realm, bot.id).some(({ id, clears }) => clears > 0 && members.includes(id));
  const companions = hasClearedWithOne ? companionsOf(realm, bot.id) : [];
  const base = Math.max(
    members.some((id) => guild !== NO_GUILD && realm.roster.get(id)?.guild === guild) ? OBLIGING.guildmate : 0,
    regard >= LIKING ? OBLIGING.friend : 0,
    members.some((id) => companions.includes(id)) ? OBLIGING.companion : 0,
    members.some((id) => !realm.isBot(id)) ? OBLIGING.person + bot.personality.sociability : 0,
    intentFor(realm, appointment) === 'raid' ? OBLIGING.raid + bot.personality.diligence / 2 : 0,
  );
  const thatDay = bot.arrangements.filter(({ outing }) => outing && dateOf(outing.at) === dateOf(at)).length;
  const filled = (members.length - 1) / Math.max(1, seatsIn(mapOfOuting(realm, appointment)) - 2);
  return base + regard + NEEDED * filled - TIRES.by * Math.max(0, thatDay - TIRES.after);
}

export function consider(planner: Planner, bot: BotRecord, appointment: Appointment): Consent | Objection {
  const { realm } = planner;
  const { at, members } = appointment;
  const summary = realm.roster.get(bot.id)?.summary;
  if (members.some((id) => hasGrudge(realm, bot.id, id))) return 'grudge';
  if (!summary || !isFitFor(realm, appointment, summariesOf(realm, members), summary)) return 'unfit';
  const map = mapOfOuting(realm, appointment);
  const isOnceADay = Boolean(difficultyFor(map, USUAL_WISH)?.resetDays);
  if (
    isLockedOut(realm, bot.id, map, at) ||
    (isOnceADay && realm.diary.of(bot.id).some((own) => own.map === map.id && own.members.length > 1))
  )
    return 'unfit';
  const isOrdered = bot.manual !== null && bot.manual.until - realm.tick > (at - realm.clock) / TICK_MS;
  if (isOrdered || isBattleAt(askAll(planner.hooks.reservedHours, planner, bot).flat(), hourOf(at))) return 'busy';

  const spare = realm.diary.of(bot.id).filter((own) => wouldLeave(planner, bot, own, appointment));
  const kept = realm.diary.of(bot.id).filter((own) => !spare.includes(own));
  if (kept.length >= MOST_APPOINTMENTS || kept.some((own) => clashes(own.at, at))) return 'busy';
  const isLoose = ({ at: hour }: OwnWish): boolean =>
    bot.arrangements.every(({ wish, outing }) => wish !== hour || spare.some((own) => own.at === outing?.at));
  const wishes = wishesOf(planner, bot).filter(isLoose);
  const intent = intentFor(realm, appointment);
  const wish = wishFulfilledBy(realm, wishes, intent, at);
  const lost = wishes.filter((other) => other !== wish && clashes(other.at, at));
  const isEveryday = intent === 'instance' && members.every((id) => realm.isBot(id));
  if (lost.some((other) => !isMovable(realm, other, at) || (isEveryday && other.intent === 'instance'))) return 'busy';

  if (isEveryday && askAny(planner.hooks.isHoldingBack, planner, bot)) return 'unwilling';
  const regard = Math.max(...members.map((id) => regardOf(realm, bot.id, id)));
  const luck = fraction(createRandom(realm.seed, `outing ${appointment.id} ${bot.id}`));
  if (!wish && luck >= oddsOfObliging(planner, bot, appointment, regard)) return 'unwilling';
  const leaves = spare.filter((own) => clashes(own.at, at) || own.at === wish?.at);
  return { leaves, keenness: Number(wish !== undefined) + regard - luck / 2 };
}

export function agree(planner: Planner, bot: BotRecord, { id }: Appointment, { leaves }: Consent): void {
  for (const own of leaves)
    planner.command(bot, { type: 'outing-answer', outing: own.id, accept: false, reason: 'busy' });
  planner.command(bot, { type: 'outing-answer', outing: id, accept: true, reason: null });
}
