import { promisify } from 'node:util';
import { constants, gunzip, gzip } from 'node:zlib';
import { parseSnapshot, type Snapshot } from '../engine/snapshot.ts';
import { COPIES, type Copy, copiesOf } from './copies.ts';
import type { Database, Tables } from './tables.ts';

/** Ticks run between statements, so each is kept short. */
const ROWS_PER_STATEMENT = 250;

function* batchesOf<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
  }
}

/** Replaces what is stored, in one transaction. The snapshot is copied before this returns, so the realm may step on. */
export async function saveSnapshot(database: Database, snapshot: Snapshot): Promise<void> {
  const { format, tick } = snapshot;
  const copies = copiesOf(snapshot);
  const state = await promisify(gzip)(JSON.stringify(snapshot), { level: constants.Z_BEST_SPEED });

  await database.transaction().execute(async (transaction) => {
    for (const table of ['snapshot', ...COPIES] as const) await transaction.deleteFrom(table).execute();
    await transaction
      .insertInto('snapshot')
      .values({ format, tick, saved_at: new Date().toISOString(), state })
      .execute();
    for (const table of COPIES) {
      for (const rows of batchesOf<Tables[Copy]>(copies[table]))
        await transaction.insertInto(table).values(rows).execute();
    }
  });
}

/** Null if none was ever saved. */
export async function loadSnapshot(database: Database): Promise<Snapshot | null> {
  const row = await database.selectFrom('snapshot').select('state').executeTakeFirst();
  if (!row) return null;
  const json = await promisify(gunzip)(row.state).catch((cause: unknown) => {
    throw new Error('the stored snapshot is damaged', { cause });
  });
  return parseSnapshot(json.toString());
}
