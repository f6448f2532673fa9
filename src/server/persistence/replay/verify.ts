import { Engine } from '../../../game/engine.ts';
import type { Stores } from '../../../storage/backend.ts';
import { isOutdated } from '../../../storage/database.ts';
import type { Scope } from '../../../storage/migrations.ts';
import { type Entry, readJournal } from '../../../storage/stores/journal-store.ts';
import { type SnapshotRow, storedSnapshots, unpackSnapshot } from '../../../storage/stores/snapshots.ts';
import { OptionError } from '../../options.ts';
import type { Setup, Storage } from '../../setup.ts';
import { checkFiles, checkJournalIsWhole } from '../completeness.ts';
import { explainStorageErrors } from '../storage-errors.ts';
import { Replay, replayUpTo } from './replay.ts';

/** The result of replaying one part of the journal. */
export interface Rerun {
  fromTick: number;
  toTick: number;
  inputs: number;
  stateHash: string;
  /**
   * That of the snapshot at `toTick`. Null for the ticks after the last save, which are checked by their output alone.
   */
  storedHash: string | null;
}

export async function requireRealm(storage: Storage): Promise<void> {
  const { backend, folder, postgres } = storage;
  if (await explainStorageErrors(storage, () => backend.exists())) return;
  throw new OptionError(
    postgres ? `--database: ${backend.label} does not exist` : `--data: there is no realm in ${folder?.dir}`,
  );
}

/** Refuses what a start would refuse for a lost or damaged file. */
export function requireWholeRealm(storage: Storage): Promise<void> {
  const { backend, folder } = storage;
  return explainStorageErrors(storage, async () => {
    if (folder) await checkFiles(storage, folder, false);
    await backend.read(async ({ database, journal }) =>
      checkJournalIsWhole(await storedSnapshots(database), await readJournal(journal)),
    );
  });
}

async function readAll({ database, journal }: Stores, scope: Scope): Promise<[SnapshotRow[], Entry[]]> {
  if (await isOutdated(database, scope)) throw new Error('it was written by an earlier version of Muster');
  return [await storedSnapshots(database), (await readJournal(journal)).entries];
}

/**
 * From the save before the last to the last, and from there to the journal's end. It changes nothing. Throws a
 * `JournalMismatch`.
 */
export async function rerunJournal(setup: Setup): Promise<Rerun[]> {
  const { backend, postgres } = setup;
  await requireRealm(setup);
  const read = (): Promise<[SnapshotRow[], Entry[]]> =>
    backend.read((stores) => readAll(stores, postgres ? 'realm' : 'all'));
  const [saves, entries] = await explainStorageErrors(setup, read);
  const reruns: Rerun[] = [];
  for (const [index, save] of saves.entries()) {
    const next = saves[index + 1];
    const open = async (): Promise<{ replay: Replay }> => ({ replay: await Replay.exact(setup, save, entries) });
    const last = entries.findLast(({ entry }) => entry >= save.next_entry);
    const { replay, failure } = await replayUpTo(next?.tick ?? last?.last_tick ?? save.tick, open);
    const { engine, inputs } = replay;
    // Only a tick of the last entry may have been what stopped the realm.
    if (failure && engine.tick < (next?.tick ?? (last?.tick ?? 0) - 1)) throw failure;
    const storedHash = next ? Engine.restore(engine, (await unpackSnapshot(next)).snapshot).hash() : null;
    if (next || index === 0 || engine.tick > save.tick) {
      reruns.push({ fromTick: save.tick, toTick: engine.tick, inputs, stateHash: engine.hash(), storedHash });
    }
  }
  return reruns;
}
