import type { MonsterKind } from '../content/schema/creatures.ts';

export function isBoss({ rank }: MonsterKind): boolean {
  return rank === 'boss' || rank === 'world-boss';
}
