import { type Point, withinSquare } from '../../../kernel/geometry.ts';
import { NEVER } from '../../../kernel/time.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import type { Side } from '../protocol/sides.ts';
import { isAttack, isDefender, isWartime, sideIn } from '../rules/sides.ts';
import type { Fitting } from './fittings.ts';
import type { FittingHolder } from './state.ts';

/** Null wherever and whenever sides do not replace factions. */
export function sideOf(
  { castle, state: { siegeStatus } }: Zone,
  character: Readonly<Character> | undefined,
): Side | null {
  return castle && character && isWartime(siegeStatus.state) ? sideIn(siegeStatus, character) : null;
}

/** A volunteer's own guild, if it has one, takes no part. */
export function fightsWithGuild({ state }: Zone, { badge }: Readonly<Character>): boolean {
  return badge !== null && badge.guild in state.siegeStatus.sides;
}

export function isBattleOn({ castle, state }: Zone): boolean {
  return castle !== null && state.siegeStatus.state === 'Start';
}

export function isInBattle(zone: Zone, character: Readonly<Character>): boolean {
  return isBattleOn(zone) && sideOf(zone, character) !== null;
}

/** Why the fitting is not for this character, if it is not. */
export function refusalBySide(zone: Zone, character: Readonly<Character>, { kind }: Fitting): Refusal | null {
  if (kind.for === 'defenders') return isDefender(zone.state.siegeStatus, character) ? null : 'not-defender';
  return kind.for === 'attackers' && !isAttack(sideOf(zone, character)) ? 'not-attacker' : null;
}

export function holderOf({ id, name, badge }: Character): FittingHolder {
  return { id, name, guild: badge?.name ?? null };
}

/** The living, on foot and in the castle's own phase, within this many tiles along each axis. */
export function standingAround(zone: Zone, centre: Point, tiles: number): Character[] {
  return zone.bodies
    .charactersNear(centre, tiles * Math.SQRT2 + 0.1)
    .filter((other) => isAfoot(other) && withinSquare(other, centre, tiles));
}

/** One whose player has logged out holds and works nothing while it finishes its fight. */
export function isAfoot({ life, phase, flying, ride, leavesAt }: Character): boolean {
  return life === 'alive' && phase === 0 && !flying && !ride && leavesAt === NEVER;
}
