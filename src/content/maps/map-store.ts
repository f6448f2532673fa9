// Generating the default pack's maps takes seconds, so the build leaves them beside the program that made them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { WorldMap } from '../world-map.ts';

const FILE = new URL('./default-maps.bin', import.meta.url);
/** Enough for several packs in one process. */
const MOST_KEPT = 200;

/** By description. */
let store: Map<string, WorldMap> | null = null;

function readStore(): Map<string, WorldMap> {
  try {
    return existsSync(FILE) ? deserialize(readFileSync(FILE)) : new Map();
  } catch {
    // An older Node cannot read what a newer one wrote. The maps are then generated.
    return new Map();
  }
}

export function generatedOnce<Description>(
  description: Description,
  generate: (from: Description) => WorldMap,
): WorldMap {
  store ??= readStore();
  const key = JSON.stringify(description);
  const map = store.get(key) ?? generate(description);
  if (store.size < MOST_KEPT) store.set(key, map);
  return map;
}

export function storeGeneratedMaps(): void {
  writeFileSync(FILE, serialize(store));
}
