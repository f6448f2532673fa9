// Ways across a map that lead through posterns and portals.
import { distance, type Point } from '../kernel/geometry.ts';
import type { Navigator } from './navigator.ts';

export interface Passage extends Point {
  to: Point | null;
}

/** The first of the passages on the shortest way, as the crow flies between them, to a goal that cannot be walked to. */
export function firstPassage<T extends Passage>(
  navigator: Navigator,
  from: Point,
  goal: Point,
  passages: readonly T[],
): T | undefined {
  const unused = new Set(passages);
  const ways: { first: T | undefined; last: T | undefined; at: Point; tiles: number }[] = [
    { first: undefined, last: undefined, at: from, tiles: 0 },
  ];
  let best: { first: T | undefined; tiles: number } | undefined;
  for (let way = ways.pop(); way; way = ways.sort((a, b) => b.tiles - a.tiles).pop()) {
    if (way.last && !unused.delete(way.last)) continue;
    const { first, at, tiles } = way;
    if (navigator.connected(at, goal)) {
      if (!best || tiles + distance(at, goal) < best.tiles) best = { first, tiles: tiles + distance(at, goal) };
      continue;
    }
    for (const passage of unused) {
      if (passage.to && navigator.connected(at, passage))
        ways.push({ first: first ?? passage, last: passage, at: passage.to, tiles: tiles + distance(at, passage) });
    }
  }
  return best?.first;
}
