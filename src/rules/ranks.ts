import type { MonsterKind } from '../content/schema/creatures.ts';

export function isBoss({ rank }: MonsterKind): boolean {
  return rank === 'boss' || rank === 'world-boss';
}

/** Counted from 1. */
export function bossPhaseOf(
  { phases }: MonsterKind,
  { health, maxHealth }: { health: number; maxHealth: number },
): number {
  return 1 + phases.filter(({ below }) => health / maxHealth < below).length;
}
