import { readdirSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { type Files, folderWith } from '../../content/pack/test-support.ts';
import { TINY_PACK } from '../../content/pack/tiny-test-support.ts';
import type { Engine } from '../../game/engine.ts';
import type { CharacterSheet, Input } from '../../protocol/inputs.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import type { RealmOptions } from '../options.ts';
import { Driver } from '../runtime/driver.ts';
import { openEngine } from '../runtime/open-engine.ts';
import { loadSetup, type Setup } from '../setup.ts';
import { RealmStore } from './realm-store.ts';

export const SHEET = {
  faction: 'north',
  class: 'monk',
  profession: null,
  level: 1,
  zen: 5,
  place: null,
  starterKit: true,
};

export interface Visit {
  engine: Engine;
  realmStore: RealmStore;
  /** As a live realm runs it. */
  tick(...inputs: Input[]): Promise<void>;
  spawn(name: string, sheet?: Partial<CharacterSheet>): Promise<void>;
  /** As a live realm saves while it runs. */
  autosave(): Promise<void>;
}

export function tiny(changes: Files = {}, options: RealmOptions = {}): Promise<Setup> {
  return loadSetup({
    data: options.data ?? folderWith({}),
    pack: folderWith({ ...TINY_PACK, ...changes }),
    ...options,
  });
}

/** Closing the store without a save leaves what a crash leaves. */
export async function visit<T>(
  setup: Setup,
  work: (visit: Visit) => T | Promise<T>,
  logged: object[] = [],
): Promise<T> {
  const log = (details: object, message: string): void => void logged.push({ ...details, message });
  const realmStore = await RealmStore.open(setup, { warn: log, error: log });
  try {
    const { engine } = await openEngine(setup, realmStore, { fallback: { bots: 5 } });
    const driver = new Driver(engine, realmStore.journal, true);
    const tick = async (...inputs: Input[]): Promise<void> => {
      for (const input of inputs) driver.submit(input);
      await driver.commit();
      driver.advance();
      await driver.commit();
      driver.announce();
    };
    return await work({
      engine,
      realmStore,
      tick,
      spawn: (name, sheet) => tick({ type: 'create', sheet: { name, account: null, ...SHEET, ...sheet }, bot: null }),
      autosave: () => realmStore.saveGradually(engine, () => driver.settled()),
    });
  } finally {
    await realmStore.close();
  }
}

/** Ann is in its last save, and Bo only in its journal. */
export async function crashed(given?: Setup): Promise<Setup> {
  const setup = given ?? (await tiny());
  await visit(setup, async ({ engine, realmStore, spawn, autosave }) => {
    await realmStore.begin(engine);
    await spawn('Ann');
    await autosave();
    await spawn('Bo');
  });
  return setup;
}

export function people(setup: Setup): Promise<string[]> {
  return visit(setup, ({ engine }) => engine.residents().flatMap(({ name, bot }) => (bot ? [] : name)));
}

export function backupsIn({ backups }: DataFolder): string[] {
  return readdirSync(backups).map((name) => name.replace(/-\d.*/, ''));
}

export function edit(file: string, sql: string): void {
  new Sqlite(file).exec(sql).close();
}
