import type { TickOutput } from '../../engine/api.ts';
import { traceAfter } from '../../engine/trace.ts';
import type { Input } from '../../protocol/inputs.ts';
import { appendEntries, type Entry } from '../../storage/journal-store.ts';
import type { Bookmark } from '../../storage/snapshots.ts';
import type { Database } from '../../storage/tables.ts';

/** An entry also covers the ticks after it that take no inputs, so an idle realm writes once a second. */
const TICKS_PER_ENTRY = 10;

export type Position = Pick<Bookmark, 'next_entry' | 'trace'>;

/** The record of which ticks were run, and with what inputs. */
export class Journal {
  readonly #database: Database;
  readonly #guard: () => void;
  #unwritten: Entry[] = [];
  #position: Position = { next_entry: 0, trace: 0 };
  #coveredUpTo = 0;

  /** `guard` throws if this process may write no more. */
  constructor(database: Database, guard: () => void) {
    this.#guard = guard;
    this.#database = database;
  }

  resumeAt(position: Position): void {
    this.#position = { ...position };
    this.#unwritten = [];
    this.#coveredUpTo = 0;
  }

  /** Before the tick is run. It is only in memory until `flush`. */
  note(tick: number, inputs: readonly Input[]): void {
    if (inputs.length === 0 && tick <= this.#coveredUpTo) return;
    this.#coveredUpTo = tick + TICKS_PER_ENTRY - 1;
    const entry = this.#position.next_entry++;
    this.#unwritten.push({
      entry,
      tick,
      last_tick: this.#coveredUpTo,
      trace: this.#position.trace,
      inputs: JSON.stringify(inputs),
    });
  }

  witness(output: TickOutput): void {
    this.#position.trace = traceAfter(this.#position.trace, output);
  }

  /** If it fails, it may be called again. */
  async flush(): Promise<void> {
    const entries = [...this.#unwritten];
    await appendEntries(this.#database, entries);
    this.#guard();
    const written = entries.at(-1)?.entry ?? -1;
    this.#unwritten = this.#unwritten.filter(({ entry }) => entry > written);
  }

  /** For a snapshot that is taken now. The next tick starts a new entry. */
  mark(): Position {
    this.#coveredUpTo = 0;
    return { ...this.#position };
  }
}
