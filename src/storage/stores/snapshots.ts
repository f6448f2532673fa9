import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { constants, createGzip, gunzip } from 'node:zlib';
import { Damaged, FORMAT, parseSnapshot, type StoredSnapshot } from '../../game/format.ts';
import type { Capture } from '../../sim/engine/stored/capture.ts';
import { dayPlanRecords } from '../../sim/engine/stored/snapshot.ts';
import { batchesOf } from '../batches.ts';
import { hasTable } from '../database.ts';
import { PROJECTIONS, type Projection, Projector } from '../projections.ts';
import type { Database, Tables } from '../tables.ts';
import { textOf } from './snapshot-text.ts';

export type SnapshotRow = Tables['snapshot'];
/** How the journal goes on from a snapshot. */
export type Bookmark = Pick<SnapshotRow, 'next_entry' | 'trace' | 'build' | 'settings' | 'run'>;

async function* withPauses(pieces: Iterable<string>): AsyncGenerator<string> {
  for (const piece of pieces) yield await setImmediate(piece);
}

function compressed(pieces: Iterable<string>): Promise<Buffer> {
  return pipeline(withPauses(pieces), createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 256 * 1024 }), buffer);
}

/** A plan never changes, so only those that have come or gone are written. */
async function updateDayPlans(database: Database, plans: ReturnType<typeof dayPlanRecords>): Promise<void> {
  const dates = await database.selectFrom('day_plans').select('date').distinct().execute();
  const missing = new Set(plans);
  for (const { date } of dates) {
    const wanted = new Map(plans.filter((plan) => plan.date === date).map((plan) => [plan.character, plan]));
    const stored = await database.selectFrom('day_plans').select('character').where('date', '=', date).execute();
    const gone: number[] = [];
    for (const { character } of stored) {
      const plan = wanted.get(character);
      if (plan) missing.delete(plan);
      else gone.push(character);
    }
    for (const characters of batchesOf(gone)) {
      await database.deleteFrom('day_plans').where('date', '=', date).where('character', 'in', characters).execute();
    }
  }
  for (const batch of batchesOf([...missing])) {
    const rows = batch.map((plan) => ({ ...plan, blocks: JSON.stringify(plan.blocks) }));
    await database.insertInto('day_plans').values(rows).execute();
  }
}

/**
 * Stores it in one transaction, in which it runs `alongside`, and keeps the one before it. The first save after a start
 * is `afresh`. It keeps no earlier snapshot, as no journal leads from that one to this.
 * The coordinator's state is copied before this returns, so the realm may step on. Gives the first entry that is still
 * needed.
 */
export async function saveSnapshot(
  database: Database,
  { coordinator, zones }: Capture,
  bookmark: Bookmark,
  { afresh, alongside }: { afresh?: boolean; alongside?: (transaction: Database) => Promise<void> } = {},
): Promise<number> {
  const { tick } = coordinator;
  const [projector, plans] = [new Projector(coordinator), dayPlanRecords(coordinator)];
  function* copied(): Capture['zones'] {
    for (const runtime of zones) {
      if (runtime) projector.addZone(runtime);
      yield runtime;
    }
  }
  const state = await compressed(textOf(coordinator, copied()));

  return database.transaction().execute(async (transaction) => {
    const last = await transaction
      .selectFrom('snapshot')
      .select(['serial', 'next_entry'])
      .orderBy('serial', 'desc')
      .executeTakeFirst();
    const serial = (last?.serial ?? 0) + 1;
    await transaction
      .deleteFrom('snapshot')
      .where('serial', '<', afresh ? serial : serial - 1)
      .execute();
    await transaction
      .insertInto('snapshot')
      .values({ serial, format: FORMAT, tick, saved_at: new Date().toISOString(), state, ...bookmark })
      .execute();
    for (const table of PROJECTIONS) {
      await transaction.deleteFrom(table).execute();
      for (const rows of batchesOf<Tables[Projection]>(projector.rows[table]))
        await transaction.insertInto(table).values(rows).execute();
    }
    if (afresh) await transaction.deleteFrom('day_plans').execute();
    await updateDayPlans(transaction, plans);
    await alongside?.(transaction);
    return afresh || !last ? bookmark.next_entry : last.next_entry;
  });
}

/** For a copy that is to stand without the journal. */
export async function markComplete(database: Database): Promise<void> {
  if (await hasTable(database, 'sources')) await database.updateTable('snapshot').set({ run: null }).execute();
}

/** The oldest first. */
export function storedSnapshots(database: Database): Promise<SnapshotRow[]> {
  return database.selectFrom('snapshot').selectAll().orderBy('serial').execute();
}

export async function unpackSnapshot({ state }: Pick<SnapshotRow, 'state'>): Promise<StoredSnapshot> {
  const json = await promisify(gunzip)(state).catch((cause: unknown) => {
    throw new Damaged('the stored snapshot is damaged', { cause });
  });
  return parseSnapshot(json.toString());
}
