import type { Input } from '../../protocol/inputs.ts';
import type { TickOutput } from '../../sim/engine/api.ts';
import type { Holding } from '../../sim/engine/holdings/holdings.ts';
import { traceAfter } from '../../sim/engine/stored/trace.ts';
import { appendToJournal, type Entry, type HoldingsRow } from '../../storage/stores/journal-store.ts';
import type { Bookmark } from '../../storage/stores/snapshots.ts';
import type { Database } from '../../storage/tables.ts';

/** An entry also covers the ticks after it that take no inputs, so an idle realm writes once a second. */
const TICKS_PER_ENTRY = 10;

export type Position = Pick<Bookmark, 'next_entry' | 'trace'>;

/** Hears each tick once, for what is stored from events. */
type OutputListener = (tick: number, output: TickOutput) => void;

/** The record of which ticks were run, with what inputs, and of the holdings that they changed. */
export class Journal {
  readonly #database: Database;
  readonly #guard: () => void;
  readonly #onOutput: OutputListener | undefined;
  #entries: Entry[] = [];
  #holdings: HoldingsRow[] = [];
  #position: Position = { next_entry: 0, trace: 0 };
  #coveredUpTo = 0;

  /** `guard` throws if this process may write no more. */
  constructor(database: Database, guard: () => void, onOutput?: OutputListener) {
    this.#onOutput = onOutput;
    this.#guard = guard;
    this.#database = database;
  }

  resumeAt(position: Position): void {
    this.#position = { ...position };
    this.#entries = [];
    this.#holdings = [];
    this.#coveredUpTo = 0;
  }

  /** Call it before the tick is run. Nothing is written until `flush`. */
  recordInputs(tick: number, inputs: readonly Input[]): void {
    if (inputs.length === 0 && tick <= this.#coveredUpTo) return;
    this.#coveredUpTo = tick + TICKS_PER_ENTRY - 1;
    const entry = this.#position.next_entry++;
    this.#entries.push({
      entry,
      tick,
      last_tick: this.#coveredUpTo,
      trace: this.#position.trace,
      inputs: JSON.stringify(inputs),
    });
  }

  /** Call it after the tick is run. Nothing is written until `flush`. */
  recordOutput(tick: number, output: TickOutput, changes: readonly Holding[]): void {
    this.#position.trace = traceAfter(this.#position.trace, output);
    this.#onOutput?.(tick, output);
    if (changes.length > 0)
      this.#holdings.push({ entry: this.#position.next_entry - 1, tick, changes: JSON.stringify(changes) });
  }

  /** If it fails, it may be called again. */
  async flush(): Promise<void> {
    const [entries, holdings] = [[...this.#entries], [...this.#holdings]];
    // Recovery takes an entry as proof that the holdings of all ticks before it are recorded.
    await appendToJournal(this.#database, { holdings });
    await appendToJournal(this.#database, { entries });
    this.#guard();
    const [lastEntry, lastTick] = [entries.at(-1)?.entry ?? -1, holdings.at(-1)?.tick ?? -1];
    this.#entries = this.#entries.filter(({ entry }) => entry > lastEntry);
    this.#holdings = this.#holdings.filter(({ tick }) => tick > lastTick);
  }

  /** As `flush`, but holdings alone are kept for the next write. */
  async flushWithEntry(): Promise<void> {
    if (this.#entries.length > 0) await this.flush();
    else this.#guard();
  }

  /** For a snapshot that is taken now. The next tick starts a new entry. */
  mark(): Position {
    this.#coveredUpTo = 0;
    return { ...this.#position };
  }
}
