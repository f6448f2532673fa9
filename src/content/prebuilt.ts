// Parsing the default pack and generating its maps takes seconds, so the build leaves the results beside the program.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { WorldMap } from './world-map.ts';

const FILE = new URL('./default-pack.bin', import.meta.url);
/** Of each kind. It is enough for several packs in one process. */
const MOST_KEPT = 400;

interface Results {
  /** From a map's description. */
  map: WorldMap;
  /** From the text of a file without faults. */
  yaml: unknown;
}
/** By the digest of the text that each was made from. */
type Store = { [Kind in keyof Results]: Map<string, Results[Kind]> };

let store: Store | undefined;

function readStore(): Store | undefined {
  try {
    return existsSync(FILE) ? deserialize(readFileSync(FILE)) : undefined;
  } catch {
    // An older Node cannot read what a newer one wrote. All is then made anew.
    return undefined;
  }
}

function resultsOf<Kind extends keyof Results>(kind: Kind): Store[Kind] {
  store ??= readStore() ?? { map: new Map(), yaml: new Map() };
  return store[kind];
}

function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}

/** What the build, or this process, has made from this text before. */
export function recall<Kind extends keyof Results>(kind: Kind, text: string): Results[Kind] | undefined {
  return resultsOf(kind).get(digestOf(text));
}

export function keep<Kind extends keyof Results>(kind: Kind, text: string, result: Results[Kind]): void {
  const results = resultsOf(kind);
  if (results.size < MOST_KEPT) results.set(digestOf(text), result);
}

export function writePrebuilt(): void {
  writeFileSync(FILE, serialize(store));
}
