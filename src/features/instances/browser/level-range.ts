import { levelSpread } from '../../parties/rules.ts';

interface Levelled {
  level: number;
}

/** Whether the dungeon browser may make one group of them all. A party that came with a wider spread gets no wider. */
export function isWithinRange(all: readonly Levelled[], party: readonly Levelled[], spread: number): boolean {
  return levelSpread(all) <= Math.max(spread, levelSpread(party));
}

/** The lowest and highest level of each range that holds the whole group. */
export function rangesAround(group: readonly Levelled[], spread: number): [low: number, high: number][] {
  const levels = group.map(({ level }) => level);
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const slack = Math.max(0, spread - (high - low));
  return Array.from({ length: slack + 1 }, (_, below) => [low - below, high + slack - below]);
}
