// Crash recovery: replays the journal from the last save under the present rules, even if they have changed since.
import { settingsSchema } from '../../../content/settings.ts';
import { holdingSchema } from '../../../features/schemas.ts';
import type { EngineOptions } from '../../../game/engine.ts';
import { Engine } from '../../../game/engine.ts';
import { copyOf } from '../../../game/format.ts';
import { rulesWith } from '../../../game/rules.ts';
import type { Log } from '../../../play/host.ts';
import { RecordedHoldings } from '../../../sim/engine/holdings/recorded.ts';
import { reinstate } from '../../../sim/engine/holdings/reinstate.ts';
import type { HistoryRows } from '../../../storage/stores/history.ts';
import type { Entry, JournalRows } from '../../../storage/stores/journal-store.ts';
import { type SnapshotRow, unpackSnapshot } from '../../../storage/stores/snapshots.ts';
import { applyInputs } from '../../runtime/apply-inputs.ts';
import { buildOf } from '../build-id.ts';
import { Divergence } from './divergence.ts';
import { entriesAfter, parseRow, Replay, replayUpTo } from './replay.ts';

export interface Recovery {
  engine: Engine;
  /** What had to be changed to fit the last save to the pack, in sentences. */
  adjustments: readonly string[];
  /** Whether the realm is exactly where it would have got to. */
  isExact: boolean;
  /** The history of the ticks since the last save. */
  history: HistoryRows;
}

interface Attempt {
  replay: Replay;
  divergence: Divergence;
  recorded: RecordedHoldings;
}

async function attempt(options: EngineOptions, saved: SnapshotRow, journal: JournalRows): Promise<Attempt> {
  const { snapshot, versions } = await unpackSnapshot(saved);
  const changes = journal.holdings
    .filter(({ entry }) => entry >= saved.next_entry)
    .flatMap((row) => parseRow(holdingSchema, row.changes, versions, row.entry));
  const recorded = new RecordedHoldings(rulesWith(options.plugins), snapshot, changes);
  const divergence = new Divergence(recorded.names);
  // The settings of that time may have keys that this version does not know.
  const settings = settingsSchema.safeParse(JSON.parse(saved.settings)).data ?? options.settings;
  const engine = Engine.restore({ content: options.content, plugins: options.plugins, settings }, snapshot);
  const parsedEntries = entriesAfter(saved, versions, journal.entries);
  return { replay: new Replay(engine, saved, parsedEntries, divergence), divergence, recorded };
}

function withRecordedHoldings(options: EngineOptions, { replay, recorded }: Attempt, log: Log): Engine {
  const snapshot = copyOf(replay.engine.snapshot());
  if (recorded.isMetBy(snapshot)) return Engine.restore(options, snapshot);
  const { corrected, surplus, adjustments } = reinstate(
    { content: options.content, rules: rulesWith(options.plugins) },
    snapshot,
    recorded,
  );
  log.warn({ corrected }, 'The replay ended with other holdings. People, guilds and the castle have theirs back.');
  if (adjustments.length > 0) log.warn({}, `What they held has been fitted to the pack. ${adjustments.join(' ')}`);
  const engine = Engine.restore(options, copyOf(snapshot));
  for (const type of ['logout', 'delete'] as const) {
    const inputs = surplus.map((who) => ({ type, who }));
    applyInputs(engine, inputs, () => engine.step());
  }
  return engine;
}

/** `last` is the journal's last entry, which must be after the save. Throws a `JournalMismatch`. */
export async function recover(
  options: EngineOptions,
  saved: SnapshotRow,
  journal: JournalRows,
  last: Entry,
  log: Log,
): Promise<Recovery> {
  const open = (): Promise<Attempt> => attempt(options, saved, journal);
  // Up to here, every tick is known to have been run and recorded. Nobody was told of a change of holdings after it.
  const recordedUpTo = Math.max(
    last.tick - 1,
    journal.holdings.findLast(({ entry }) => entry === last.entry)?.tick ?? 0,
  );
  let done = await replayUpTo(recordedUpTo, open);
  const hasHoldings = saved.format > 1;
  const isExact =
    saved.build === buildOf(options.content) &&
    !(done.failure || done.divergence.isSeen) &&
    done.recorded.isMetBy(done.replay.engine.snapshot());
  if (done.failure) log.error({ err: done.failure, tick: done.replay.engine.tick + 1 }, 'A tick of the replay failed.');
  // If a tick of the last entry throws, it either caused the crash or was never run. Neither is an error now.
  else done = await replayUpTo(isExact || !hasHoldings ? last.last_tick : last.tick, open, done);

  const { engine: replayed, inputs } = done.replay;
  log.warn(
    { ticks: replayed.tick - saved.tick, inputs },
    `The realm was not stopped cleanly, and has been recovered from its journal${isExact ? '' : ', under other rules than it had'}.`,
  );
  for (const input of hasHoldings ? [] : done.divergence.doubtfulInputs(last.entry))
    log.warn(input, 'This input may have come out otherwise than before the upgrade.');
  const engine =
    isExact || !hasHoldings
      ? Engine.restore(options, copyOf(replayed.snapshot()))
      : withRecordedHoldings(options, done, log);
  return { engine, adjustments: replayed.adjustments, isExact, history: done.replay.history };
}
