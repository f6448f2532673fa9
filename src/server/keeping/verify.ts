import { existsSync } from 'node:fs';
import type { Content } from '../../content/content.ts';
import { Engine } from '../../engine/engine.ts';
import type { DataFolder } from '../../storage/data-folder.ts';
import { isOutdated, using } from '../../storage/database.ts';
import { entriesFrom } from '../../storage/journal-store.ts';
import { storedSnapshots, unpackSnapshot } from '../../storage/snapshots.ts';
import { OptionError } from '../options.ts';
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

export function requireRealm(folder: DataFolder): void {
  if (!existsSync(folder.database)) throw new OptionError(`--data: there is no realm in ${folder.dir}`);
}

/** From the save before the last to the last, and from there to the journal's end. It changes nothing. Throws a `JournalMismatch`. */
export async function rerunJournal(folder: DataFolder, content: Content): Promise<Rerun[]> {
  requireRealm(folder);
  const saves = await blaming(folder.database, () =>
    using(folder.database, async (database) => {
      if (await isOutdated(database)) throw new Error('it was written by an earlier version of Muster');
      return storedSnapshots(database);
    }),
  );
  const read = (): ReturnType<typeof entriesFrom> => using(folder.journal, (journal) => entriesFrom(journal, 0));
  const entries = existsSync(folder.journal) ? await blaming(folder.journal, read) : [];
  const reruns: Rerun[] = [];
  for (const [index, save] of saves.entries()) {
    const next = saves[index + 1];
    const replay = await (next ? Replay.open(content, save, entries) : replayAll(content, save, entries));
    if (next) replay.runTo(next.tick);
    const { engine, inputs } = replay;
    const storedHash = next ? Engine.restore(engine, await unpackSnapshot(next)).hash() : null;
    if (next || index === 0 || engine.tick > save.tick) {
      reruns.push({ fromTick: save.tick, toTick: engine.tick, inputs, stateHash: engine.hash(), storedHash });
    }
  }
  return reruns;
}
