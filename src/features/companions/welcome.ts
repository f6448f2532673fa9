// Bots that like a person greet them on login, and ask them along.

import type { Intent } from '../../content/schema/bots.ts';
import { NEVER, ticks } from '../../kernel/time.ts';
import type { CharacterSummary } from '../../protocol/bodies.ts';
import { isCopy } from '../../rules/annexes.ts';
import { LIKING } from '../../sim/bots/acquaintances.ts';
import type { Planner } from '../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../sim/bots/planner/state.ts';
import type { Realm } from '../../sim/realm/realm.ts';
import type { Member } from '../../sim/realm/state.ts';
import { ASKS_PERSON_FROM } from '../appointments/index.ts';
import { OUTINGS_APART_MS } from '../appointments/rules.ts';
import { sayAs } from '../chat/index.ts';
import { inviteAs } from '../groups/index.ts';
import { invitationTo, NO_PARTY } from '../parties/index.ts';
import { claimApproach, mayApproach, regardOf } from '../ties/index.ts';

export const LOOKS_EVERY_SECONDS = 5;
const WELCOME_AFTER = ticks(6);
const ASKS_AFTER_LOGIN = ticks(120);
const ASKS_EVERY = ticks(3000);
const FREE_TO_COME: readonly Intent[] = [
  'adventure',
  'leisure',
  'social',
  'training',
  'profession',
  'economy',
  'pvp',
  'rest',
];

export function noteReturn(realm: Realm, member: Member): void {
  if (realm.isBot(member.summary.id) || realm.settings.bots.chatter === 0) return;
  // Claimed at once, so that no stranger comes first.
  const by = admirersOf(realm, member, LIKING).find((bot) =>
    claimApproach(realm, bot, member, WELCOME_AFTER + ticks(LOOKS_EVERY_SECONDS)),
  );
  member.welcome = by === undefined ? null : { by, at: realm.tick + WELCOME_AFTER };
  member.askedAlongAt = Math.max(member.askedAlongAt, realm.tick + ASKS_AFTER_LOGIN);
}

/** The bots of its faction that are online and like it this much, the fondest first. */
function admirersOf(realm: Realm, { summary, ties }: Member, least: number): number[] {
  const regard = (id: number): number => regardOf(realm, id, summary.id);
  const isAtHand = (other: Member | undefined): boolean =>
    Boolean(other?.zone) && other?.summary.faction === summary.faction;
  return ties
    .flatMap(({ id }) => (realm.isBot(id) && regard(id) >= least && isAtHand(realm.roster.get(id)) ? id : []))
    .sort((a, b) => regard(b) - regard(a));
}

function welcome(planner: Planner, person: Member, by: number): void {
  const [friend, { name }] = [planner.get(by), person.summary];
  person.welcome = null;
  if (friend && person.wantsApproaches) sayAs(planner, friend, 'answer.welcome', { name }, 'whisper', name);
}

function isFreeToHunt({ realm }: Planner, { id, orders, manual }: BotRecord, { level }: CharacterSummary): boolean {
  const member = realm.roster.get(id);
  if (member?.party !== NO_PARTY || manual || !orders || !FREE_TO_COME.includes(orders.intent)) return false;
  const isDue = realm.diary.of(id).some(({ at }) => at - realm.clock < OUTINGS_APART_MS);
  return !isDue && Math.abs(member.summary.level - level) <= realm.settings.instances.browserLevelSpread;
}

/** For now. A friend who plans an outing asks for later. */
function askAlong(planner: Planner, person: Member): void {
  const { realm } = planner;
  const { id, name } = person.summary;
  if (person.party !== NO_PARTY || person.afkSince !== NEVER || isCopy(person.zone) || invitationTo(realm, id)) return;
  const friend = admirersOf(realm, person, ASKS_PERSON_FROM)
    .flatMap((bot) => planner.get(bot) ?? [])
    .find((bot) => isFreeToHunt(planner, bot, person.summary) && claimApproach(realm, bot.id, person));
  if (!friend) return;
  person.askedAlongAt = realm.tick + ASKS_EVERY;
  sayAs(planner, friend, 'answer.along.now', { name }, 'whisper', name);
  inviteAs(planner, friend, id);
}

export function approachPeople(planner: Planner): void {
  const { realm, settings } = planner;
  for (const person of settings.chatter > 0 ? realm.state.members : []) {
    if (person.welcome && realm.tick >= person.welcome.at) welcome(planner, person, person.welcome.by);
    else if (realm.tick >= person.askedAlongAt && mayApproach(realm, person) && !realm.isBot(person.summary.id))
      askAlong(planner, person);
  }
}
