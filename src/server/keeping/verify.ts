import { Engine } from '../../engine/engine.ts';
import { isOutdated } from '../../storage/database.ts';
import type { Stores } from '../../storage/depot.ts';
import { type Entry, entriesFrom } from '../../storage/journal-store.ts';
import type { Scope } from '../../storage/migrations.ts';
import { type SnapshotRow, storedSnapshots, unpackSnapshot } from '../../storage/snapshots.ts';
import { OptionError } from '../options.ts';
import type { Setup, Storage } from '../setup.ts';
import { Replay, replayAll } from './replay.ts';
import { blaming } from './unusable.ts';

/** One stretch of the journal, run again. */
export interface Rerun {
  fromTick: number;
  toTick: number;
  inputs: number;
  stateHash: string;
  /** That of the snapshot at `toTick`. Null for the ticks after the last save, which are checked by their output alone. */
  storedHash: string | null;
}

export async function requireRealm({ depot, folder, postgres }: Storage): Promise<void> {
  if (await blaming(depot.label, () => depot.exists(), depot.flag)) return;
  throw new OptionError(
    postgres ? `--database: ${depot.label} does not exist` : `--data: there is no realm in ${folder?.dir}`,
  );
}

async function readAll({ database, journal }: Stores, scope: Scope): Promise<[SnapshotRow[], Entry[]]> {
  if (await isOutdated(database, scope)) throw new Error('it was written by an earlier version of Muster');
  return [await storedSnapshots(database), await entriesFrom(journal, 0)];
}

/** From the save before the last to the last, and from there to the journal's end. It changes nothing. Throws a `JournalMismatch`. */
export async function rerunJournal(setup: Setup): Promise<Rerun[]> {
  const { depot, postgres } = setup;
  await requireRealm(setup);
  const read = (): Promise<[SnapshotRow[], Entry[]]> =>
    depot.read((stores) => readAll(stores, postgres ? 'realm' : 'all'));
  const [saves, entries] = await blaming(depot.label, read, depot.flag);
  const reruns: Rerun[] = [];
  for (const [index, save] of saves.entries()) {
    const next = saves[index + 1];
    const replay = await (next ? Replay.open(setup, save, entries) : replayAll(setup, save, entries));
    if (next) replay.runTo(next.tick);
    const { engine, inputs } = replay;
    const storedHash = next ? Engine.restore(engine, await unpackSnapshot(next)).hash() : null;
    if (next || index === 0 || engine.tick > save.tick) {
      reruns.push({ fromTick: save.tick, toTick: engine.tick, inputs, stateHash: engine.hash(), storedHash });
    }
  }
  return reruns;
}
