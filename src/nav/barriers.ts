// A map with parts of it shut off for the time being.

import { BLOCKED, OPAQUE, type WorldMap } from '../content/world-map.ts';
import { cached } from '../kernel/cached.ts';
import type { Area } from '../kernel/geometry.ts';

/** Each keeps a navigator alive, of about half a megabyte. */
const MOST_KEPT = 8;

const variants = new WeakMap<WorldMap, Map<string, WorldMap>>();
const originals = new WeakMap<WorldMap, WorldMap>();

export function unbarred(map: WorldMap): WorldMap {
  return originals.get(map) ?? map;
}

/** Always made from the map as it was built, so lifting one barrier leaves walls and other barriers alone. */
export function barred(map: WorldMap, barriers: readonly Area[]): WorldMap {
  const original = unbarred(map);
  if (barriers.length === 0) return original;
  const kept = cached(variants, original, () => new Map<string, WorldMap>());
  const key = JSON.stringify(barriers);
  const variant = kept.get(key) ?? { ...original, flags: flagsWith(original, barriers) };
  originals.set(variant, original);
  kept.delete(key);
  kept.set(key, variant);
  const [oldest] = kept.keys();
  if (kept.size > MOST_KEPT && oldest !== undefined) kept.delete(oldest);
  return variant;
}

function flagsWith({ flags: own, width, height }: WorldMap, barriers: readonly Area[]): Uint8Array {
  const flags = Uint8Array.from(own);
  for (const { x1, y1, x2, y2 } of barriers) {
    for (let y = Math.max(0, y1); y <= Math.min(height - 1, y2); y++) {
      for (let x = Math.max(0, x1); x <= Math.min(width - 1, x2); x++) {
        flags[y * width + x] = (own[y * width + x] ?? 0) | BLOCKED | OPAQUE;
      }
    }
  }
  return flags;
}
