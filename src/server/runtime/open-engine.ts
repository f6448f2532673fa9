import { isDeepStrictEqual } from 'node:util';
import { Engine } from '../../game/engine.ts';
import type { Input } from '../../protocol/inputs.ts';
import { DEFAULT_CLOCK } from '../../sim/engine/api.ts';
import { clockOf, DEFAULT_SEED, type RealmOptions } from '../options.ts';
import type { RealmStore } from '../persistence/realm-store.ts';
import type { Setup } from '../setup.ts';

export interface Opening extends Pick<RealmOptions, 'seed' | 'bots' | 'from'> {
  /** For a new realm whose options leave these open. */
  fallback: { bots: number; clock?: number };
  scramble?: boolean;
  hostName?: string;
}

export interface OpenedEngine {
  engine: Engine;
  /**
   * Inputs for the options that have changed since it was stored. With no change there are none, so that stopping and
   * resuming does not alter a run.
   */
  updates: Input[];
}

export function botsOnline(engine: Engine): number {
  return engine.residents().filter(({ bot, online }) => bot && online).length;
}

/** The stored realm, or else a new one. */
export async function openEngine(setup: Setup, realmStore: RealmStore | null, opening: Opening): Promise<OpenedEngine> {
  const { seed = DEFAULT_SEED, bots, from, fallback, scramble, hostName } = opening;
  const options = { content: setup.content, settings: setup.settings, plugins: setup.plugins, scramble, hostName };
  const catalog = setup.readCatalog();
  const engine = await realmStore?.load(options);
  if (!engine) {
    const clock = from === undefined ? (fallback.clock ?? DEFAULT_CLOCK) : clockOf(from);
    return { engine: Engine.create(options, { seed, clock, bots: bots ?? fallback.bots, catalog }), updates: [] };
  }

  const updates: Input[] = [];
  if (!isDeepStrictEqual(catalog, engine.catalog)) updates.push({ type: 'catalog', entries: catalog });
  if (bots !== undefined && bots !== botsOnline(engine)) updates.push({ type: 'population', bots });
  return { engine, updates };
}
