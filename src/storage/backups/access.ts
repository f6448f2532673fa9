// Taking the world back to a backup must not let in anyone who has been shut out since.
import type { PackArchive } from '../../content/pack/archive.ts';
import { batchesOf } from '../batches.ts';
import { hasTable, migrate } from '../database.ts';
import { readPackArchive, readSources, relocate, type Sources, writeSources } from '../stores/sources-store.ts';
import type { Database, Tables } from '../tables.ts';

/** Who may do what in a realm, and the record of that. */
export interface Access {
  accounts: Tables['accounts'][];
  tokens: Tables['tokens'][];
  sanctions: Tables['sanctions'][];
  audit: Tables['audit'][];
  sources: Sources | null;
  packArchive: PackArchive | null;
  /** When the realm last changed, as far as its tables show. */
  at: string;
}

/** Null if it holds no realm. */
export async function readAccess(database: Database): Promise<Access | null> {
  if (!(await hasTable(database, 'audit'))) return null;
  const saves = await database.selectFrom('snapshot').select('saved_at as at').execute();
  if (saves.length === 0) return null;
  const audit = await database.selectFrom('audit').selectAll().orderBy('number').execute();
  return {
    accounts: await database.selectFrom('accounts').selectAll().execute(),
    tokens: await database.selectFrom('tokens').selectAll().execute(),
    sanctions: await database.selectFrom('sanctions').selectAll().execute(),
    audit,
    sources: await readSources(database),
    packArchive: await readPackArchive(database),
    at: [...saves, ...audit].reduce((latest, { at }) => (at > latest ? at : latest), ''),
  };
}

/**
 * An account that only the backup has comes back, so that nobody else can claim its characters, but not as a game
 * master.
 */
function merge(present: Access, past: Access): Pick<Access, 'accounts' | 'tokens' | 'sanctions'> | null {
  const born = new Map(past.accounts.map(({ name, created_at }) => [name, created_at]));
  // Two realms have no account in common.
  if (born.size > 0 && !present.accounts.some(({ name, created_at }) => born.get(name) === created_at)) return null;
  // A namesake must not get the characters.
  const staying = present.accounts.filter(({ name, created_at }) => (born.get(name) ?? created_at) === created_at);
  const names = new Set(staying.map(({ name }) => name));
  const returning = past.accounts.filter(({ name }) => !names.has(name)).map((row) => ({ ...row, game_master: 0 }));
  const sanctions = [...past.sanctions.filter(({ account }) => !names.has(account)), ...present.sanctions];
  return {
    accounts: [...staying, ...returning],
    tokens: present.tokens.filter(({ account }) => names.has(account)),
    sanctions: [...new Map(sanctions.map((row) => [`${row.kind} ${row.account}`, row])).values()],
  };
}

/**
 * The settings say who may register and who is trusted. A backup of format 1 names no files at all, so it gets the
 * present's.
 */
async function keepSources({ sources, packArchive }: Access, backup: Database): Promise<void> {
  if (!sources?.config) return;
  if ((await readSources(backup)) === null) {
    await migrate(backup);
    await writeSources(backup, sources, packArchive);
  } else await relocate(backup, { config: sources.config });
}

/**
 * Copies the present accounts, sanctions and audit log into a backup's tables. False, with nothing changed, unless the
 * backup is of the same realm and no newer.
 */
export async function keepAccess(present: Access, backup: Database): Promise<boolean> {
  const past = await readAccess(backup);
  const merged = past && past.at <= present.at ? merge(present, past) : null;
  if (!merged) return false;
  // With this entry, a second restore also finds the present newer than its backup.
  const entry = { at: new Date().toISOString(), who: '(owner)', via: 'terminal', address: null, outcome: 'ok' };
  const number = (present.audit.at(-1)?.number ?? 0) + 1;
  const rows = { ...merged, audit: [...present.audit, { ...entry, number, line: 'muster restore' }] };
  await backup.transaction().execute(async (transaction) => {
    for (const table of ['accounts', 'tokens', 'sanctions', 'audit'] as const) {
      await transaction.deleteFrom(table).execute();
      for (const batch of batchesOf<Tables[typeof table]>(rows[table]))
        await transaction.insertInto(table).values(batch).execute();
    }
  });
  await keepSources(present, backup);
  return true;
}
