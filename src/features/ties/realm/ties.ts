// Making, moving and forgetting ties.

import { clamp } from '../../../kernel/geometry.ts';
import { notify } from '../../../kernel/hooks.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import { ticks } from '../../../kernel/time.ts';
import type { Deed } from '../../../protocol/people.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { EFFECTS } from '../deeds.ts';
import type { Cause, Tie } from '../state.ts';
import { acquaintanceOf, strengthNow, tieOf } from './lookup.ts';

const CAUSES_KEPT = 3;
const AGAIN_WITHIN = ticks(20 * 3600);
/** It does not forget someone whom it has dealt with this lately, if there is anyone else to forget. */
const RECENT = ticks(1800);
/** Of its ties. Otherwise a week at the border would make it forget its friends. */
const MOST_ENEMIES = 0.25;

const PERSON_WEIGHT = 10;

/** A person has no pilot to tell. */
function sendCopy(realm: Realm, holder: Member, ties: readonly Tie[], forgotten: number[]): void {
  if (holder.zone === null || !realm.isBot(holder.summary.id) || ties.length + forgotten.length === 0) return;
  const known = ties.map((tie) => acquaintanceOf(realm, tie));
  realm.outbox.messages.push({ type: 'ties', who: holder.summary.id, known, forgotten, ticket: null });
}

export function sendAllTies(realm: Realm, holder: Member): void {
  sendCopy(realm, holder, holder.ties, []);
}

/** Gives those who are forgotten. The newest tie is first, and stays if any does. */
function makeRoom(realm: Realm, { ties }: Member): number[] {
  const most = realm.settings.bots.encounters.playersRemembered;
  // A person comes by too seldom to hold their own against bots that it meets every hour.
  const weightOf = (tie: Tie): number =>
    Math.abs(strengthNow(realm, tie)) * (realm.isBot(tie.id) ? 1 : PERSON_WEIGHT) +
    (realm.tick - tie.at < RECENT ? 1 : 0);
  const forgotten: number[] = [];
  while (ties.length > most) {
    const older = ties.slice(1);
    const enemies = older.filter(({ strength }) => strength < 0);
    const candidates = enemies.length > MOST_ENEMIES * most ? enemies : older.length > 0 ? older : ties;
    const weakest = candidates.reduce((least, tie) => (weightOf(tie) <= weightOf(least) ? tie : least));
    removeFrom(ties, weakest);
    forgotten.push(weakest.id);
  }
  return forgotten;
}

/** `change` is by default what the deed does. */
export function impress(
  realm: Realm,
  holderId: number,
  doerId: number,
  done: Omit<Cause, 'at'>,
  change?: number,
): void {
  const [holder, doer] = [realm.roster.get(holderId), realm.roster.get(doerId)];
  if (!holder || !doer || holder === doer) return;
  const { tick } = realm;
  const old = tieOf(holder, doerId);
  const before = old ? strengthNow(realm, old) : 0;
  const earlier = old?.causes.find(({ deed }) => deed === done.deed);
  const effect = EFFECTS[done.deed];
  const moved = before + (change ?? (earlier && tick - earlier.at < AGAIN_WITHIN ? effect.again : effect.first));
  const tie: Tie = {
    id: doerId,
    // Rounded, as thousands of them are stored.
    strength: Math.round(1000 * clamp(moved, -1, 1)) / 1000 || 0,
    at: tick,
    clears: (old?.clears ?? 0) + Number(done.deed === 'cleared'),
    causes: [{ ...done, at: tick }, ...(old?.causes ?? []).filter((cause) => cause !== earlier)].slice(0, CAUSES_KEPT),
  };
  if (old) removeFrom(holder.ties, old);
  holder.ties.unshift(tie);
  sendCopy(realm, holder, [tie], makeRoom(realm, holder));
  notify(realm.hooks.tieMoved, realm, holder, doer, tie, before);
}

/** For how two stand when they come into the world. It leaves a tie that they have already. */
export function tieTogether(realm: Realm, one: number, other: number, deed: Deed, strength: number): void {
  if (tieOf(realm.roster.get(one), other)) return;
  impress(realm, one, other, { deed }, strength);
  impress(realm, other, one, { deed }, strength);
}

export function forgetEverywhere(realm: Realm, { summary: { id } }: Member): void {
  for (const holder of realm.state.members) {
    const tie = tieOf(holder, id);
    if (!tie) continue;
    removeFrom(holder.ties, tie);
    sendCopy(realm, holder, [], [id]);
  }
}
