import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';
import { folderWith } from '../src/content/pack/test-support.ts';
import { TINY_PACK } from '../src/content/pack/tiny-test-support.ts';
import { muster } from './cli-support.ts';

export const jsonLines = (text) => text.trimEnd().split('\n').map(JSON.parse);

/** The flag for a world of one small map, which loads at once. */
export function tinyPack() {
  const professions = '- { id: idler, name: Idler, description: Idles., icon: bread }';
  return ['--pack', folderWith({ ...TINY_PACK, 'professions.yaml': professions })];
}

export async function report(...args) {
  const { status, stdout, stderr } = await muster('simulate', '--json', ...args);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

export function query(data, sql) {
  const database = new Sqlite(join(data, 'realm.db'), { readonly: true });
  try {
    return database.prepare(sql).pluck().get();
  } finally {
    database.close();
  }
}
