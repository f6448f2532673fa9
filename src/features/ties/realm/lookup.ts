// How characters stand to each other.

import { seconds } from '../../../kernel/time.ts';
import type { Acquaintance } from '../../../sim/bots/acquaintances.ts';
import { faded, GRUDGE } from '../../../sim/bots/acquaintances.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import { nameOf } from '../../../sim/realm/realm.ts';
import type { Member } from '../../../sim/realm/state.ts';
import { isKindness } from '../deeds.ts';
import type { TieView } from '../protocol.ts';
import type { Cause, Tie } from '../state.ts';

export function tieOf(holder: Member | undefined, id: number): Tie | undefined {
  return holder?.ties.find((tie) => tie.id === id);
}

export function strengthNow({ tick, settings }: Realm, { strength, at }: Tie): number {
  return faded(strength, tick - at, settings.bots.encounters);
}

/** The ties that may decide something. */
export function decidingTiesOf(realm: Realm, id: number): readonly Tie[] {
  return (realm.settings.bots.ties && realm.roster.get(id)?.ties) || [];
}

/** From −1 to 1, as far as it is to decide anything. */
export function regardOf(realm: Realm, holder: number, other: number): number {
  const tie = decidingTiesOf(realm, holder).find(({ id }) => id === other);
  return tie ? strengthNow(realm, tie) : 0;
}

export function hasGrudge(realm: Realm, holder: number, other: number): boolean {
  return regardOf(realm, holder, other) <= GRUDGE;
}

/** The newest that agrees with how the tie stands. */
export function chiefCauseOf({ strength, causes }: Tie): Cause | undefined {
  return causes.find(({ deed }) => isKindness(deed) === strength > 0) ?? causes[0];
}

/** As a pilot has it. */
export function acquaintanceOf(realm: Realm, tie: Tie): Acquaintance {
  const { deed = 'grouped', about } = chiefCauseOf(tie) ?? {};
  return { id: tie.id, name: nameOf(realm, tie.id), opinion: tie.strength, at: tie.at, deed, ...(about && { about }) };
}

/** Undefined for a stranger. */
export function memoryOf(realm: Realm, holder: number, other: number): Acquaintance | undefined {
  const tie = tieOf(realm.roster.get(holder), other);
  return tie && strengthNow(realm, tie) !== 0 ? acquaintanceOf(realm, tie) : undefined;
}

/** The strongest first. */
export function tieViewsOf(realm: Realm, { ties }: Member): TieView[] {
  return ties
    .map((tie) => ({
      name: nameOf(realm, tie.id),
      strength: Math.round(100 * strengthNow(realm, tie)) / 100,
      causes: tie.causes.map(({ deed, at, place, about }) => ({
        deed,
        secondsAgo: seconds(realm.tick - at),
        ...(place && { place }),
        ...(about && { about }),
      })),
    }))
    .filter(({ strength }) => strength !== 0)
    .sort((a, b) => b.strength - a.strength);
}
