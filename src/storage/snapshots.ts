import { promisify } from 'node:util';
import { constants, gunzip, gzip } from 'node:zlib';
import { characterRecords, dayPlanRecords, parseSnapshot, partyRecords, type Snapshot } from '../engine/snapshot.ts';
import type { Database, Tables } from './tables.ts';

/** Ticks run between statements, so each is kept short. */
const ROWS_PER_STATEMENT = 250;

function* batchesOf<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
  }
}

function characterRows(snapshot: Snapshot): Tables['characters'][] {
  return characterRecords(snapshot).map((record) => ({
    ...record,
    bot: Number(record.bot),
    online: Number(record.online),
    bag: JSON.stringify(record.bag),
    gear: JSON.stringify(record.gear),
  }));
}

function dayPlanRows(snapshot: Snapshot): Tables['day_plans'][] {
  return dayPlanRecords(snapshot).map((record) => ({ ...record, blocks: JSON.stringify(record.blocks) }));
}

/** Replaces what is stored, in one transaction. The snapshot is copied before this returns, so the realm may step on. */
export async function saveSnapshot(database: Database, snapshot: Snapshot): Promise<void> {
  const { format, tick } = snapshot;
  const characters = characterRows(snapshot);
  const dayPlans = dayPlanRows(snapshot);
  const parties = partyRecords(snapshot).map(({ id, leader, order }) => ({ id, leader, bot_order: order }));
  const members = partyRecords(snapshot).flatMap((party) =>
    party.members.map((character) => ({ character, party: party.id })),
  );
  const state = await promisify(gzip)(JSON.stringify(snapshot), { level: constants.Z_BEST_SPEED });

  await database.transaction().execute(async (transaction) => {
    for (const table of ['snapshot', 'characters', 'day_plans', 'parties', 'party_members'] as const)
      await transaction.deleteFrom(table).execute();
    await transaction
      .insertInto('snapshot')
      .values({ format, tick, saved_at: new Date().toISOString(), state })
      .execute();
    for (const rows of batchesOf(characters)) await transaction.insertInto('characters').values(rows).execute();
    for (const rows of batchesOf(dayPlans)) await transaction.insertInto('day_plans').values(rows).execute();
    for (const rows of batchesOf(parties)) await transaction.insertInto('parties').values(rows).execute();
    for (const rows of batchesOf(members)) await transaction.insertInto('party_members').values(rows).execute();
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
