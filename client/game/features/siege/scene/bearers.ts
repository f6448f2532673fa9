import type { Side } from '../../../../../src/features/siege/protocol/sides.ts';
import { type Point, within } from '../../../../../src/kernel/geometry.ts';

/** A banner needs this many of its side around it, its bearer included. */
const COMPANY = { fighters: 3, tiles: 5 };
/** How far a new banner is from its side's others, and from any that it would cover. One that stands may come nearer. */
const APART = { ownSide: 10, otherSides: 2, onceRaised: 0.6 };

export interface Combatant extends Point {
  id: number;
  side: Side;
}

/** One in each group of fighters. The `former` come first, so that a banner does not jump about. */
export function bearersAmong<T extends Combatant>(fighters: readonly T[], former: ReadonlySet<number>): T[] {
  const bearers: T[] = [];
  const inOrder = fighters.toSorted((a, b) => Number(former.has(b.id)) - Number(former.has(a.id)) || a.id - b.id);
  for (const fighter of inOrder) {
    const factor = former.has(fighter.id) ? APART.onceRaised : 1;
    const crowds = (other: T): boolean =>
      within(other, fighter, factor * (other.side === fighter.side ? APART.ownSide : APART.otherSides));
    const follows = (other: T): boolean => other.side === fighter.side && within(other, fighter, COMPANY.tiles);
    if (!bearers.some(crowds) && fighters.filter(follows).length >= COMPANY.fighters) bearers.push(fighter);
  }
  return bearers;
}
