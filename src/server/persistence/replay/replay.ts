import { z } from 'zod';
import { settingsSchema } from '../../../content/settings.ts';
import { inputSchema } from '../../../features/schemas.ts';
import type { EngineOptions } from '../../../game/engine.ts';
import { Engine } from '../../../game/engine.ts';
import { Damaged, parseStored } from '../../../game/format.ts';
import type { Versions } from '../../../kernel/slices.ts';
import type { Input } from '../../../protocol/inputs.ts';
import type { TickOutput } from '../../../sim/engine/api.ts';
import { traceAfter } from '../../../sim/engine/stored/trace.ts';
import { historyOf, noHistory } from '../../../storage/stores/history.ts';
import type { Entry } from '../../../storage/stores/journal-store.ts';
import { type SnapshotRow, unpackSnapshot } from '../../../storage/stores/snapshots.ts';
import { buildOf } from '../build-id.ts';

export type Game = Pick<EngineOptions, 'content' | 'plugins'>;

/** The journal cannot be applied to the snapshot. */
export class JournalMismatch extends Error {
  override readonly name = 'JournalMismatch';
}

/** One entry of the journal, as this version understands it. */
export interface ParsedEntry extends Omit<Entry, 'inputs'> {
  inputs: Input[];
}

/** What a row of the journal holds. It was written under the versions of the snapshot that it goes on from. */
export function parseRow<T>(schema: z.ZodType<T>, json: string, versions: Versions, entry: number): T[] {
  try {
    return parseStored(z.array(schema), json, versions, `its entry ${entry}`);
  } catch (cause) {
    throw cause instanceof Damaged ? new JournalMismatch(cause.message.replace(/\.$/, ''), { cause }) : cause;
  }
}

/** The entries after the snapshot. Throws unless they follow it, and each other, without a gap. */
export function entriesAfter(from: SnapshotRow, versions: Versions, entries: readonly Entry[]): ParsedEntry[] {
  const following = entries.filter(({ entry }) => entry >= from.next_entry);
  return following.map((row, index) => {
    const expected = from.next_entry + index;
    if (row.entry !== expected)
      throw new JournalMismatch(`it does not go on from the last save: entry ${expected} is missing`);
    const before = following[index - 1];
    if (before ? row.tick <= before.tick : row.tick !== from.tick + 1)
      throw new JournalMismatch('it belongs to another realm, or another time of this one');
    return { ...row, inputs: parseRow(inputSchema, row.inputs, versions, row.entry) };
  });
}

export interface ReplayObserver {
  /** Submits an input in the replay's place. */
  submit?(engine: Engine, input: Input, parsed: ParsedEntry): void;
  onOutput?(output: TickOutput): void;
  /** The ticks between the previous entry and this one gave another output than in the original run. */
  onDivergence(next: ParsedEntry): void;
}

const STRICT: ReplayObserver = {
  onDivergence({ tick }) {
    throw new JournalMismatch(`the ticks before ${tick} turn out otherwise than they did`);
  },
};

/** Runs a snapshot forward through the journal, and checks as it goes that the ticks turn out as they did. */
export class Replay {
  readonly engine: Engine;
  inputs = 0;
  /** The history that the replayed ticks have made. */
  readonly history = noHistory();
  /** The oldest is last. */
  readonly #parsedEntries: ParsedEntry[];
  readonly #observer: ReplayObserver;
  #trace: number;

  constructor(engine: Engine, from: SnapshotRow, parsedEntries: readonly ParsedEntry[], observer: ReplayObserver) {
    this.engine = engine;
    this.#trace = from.trace;
    this.#parsedEntries = parsedEntries.toReversed();
    this.#observer = observer;
  }

  /** Under the build and the settings of that time. It throws a `JournalMismatch` as soon as anything differs. */
  static async exact({ content, plugins }: Game, from: SnapshotRow, entries: readonly Entry[]): Promise<Replay> {
    const { snapshot, versions } = await unpackSnapshot(from);
    if (from.build !== buildOf(content)) {
      throw new JournalMismatch('it was written by another build of Muster, or with another pack or other plug-ins');
    }
    const settings = settingsSchema.parse(JSON.parse(from.settings));
    const engine = Engine.restore({ content, plugins, settings }, snapshot);
    return new Replay(engine, from, entriesAfter(from, versions, entries), STRICT);
  }

  runTo(tick: number): void {
    while (this.engine.tick < tick) {
      const parsed = this.#parsedEntries.at(-1);
      if (parsed?.tick === this.engine.tick + 1) this.#take(parsed);
      const output = this.engine.step();
      this.#trace = traceAfter(this.#trace, output);
      const { prices, chronicle, battles } = historyOf(this.engine.tick, output.announcements);
      this.history.prices.push(...prices);
      this.history.chronicle.push(...chronicle);
      this.history.battles.push(...battles);
      this.#observer.onOutput?.(output);
    }
  }

  #take(parsed: ParsedEntry): void {
    if (parsed.trace !== this.#trace) this.#observer.onDivergence(parsed);
    this.#trace = parsed.trace;
    for (const input of parsed.inputs) {
      if (this.#observer.submit) this.#observer.submit(this.engine, input, parsed);
      else this.engine.submit(input);
    }
    this.inputs += parsed.inputs.length;
    this.#parsedEntries.pop();
  }
}

/**
 * Replays up to the tick, or as far as it can. A tick that throws leaves the state half changed, so the replay is then
 * repeated up to the tick before. `failure` is what was thrown.
 */
export async function replayUpTo<T extends { replay: Replay }>(
  tick: number,
  open: () => Promise<T>,
  begun?: T,
): Promise<T & { failure?: unknown }> {
  const first = begun ?? (await open());
  try {
    first.replay.runTo(tick);
    return first;
  } catch (failure) {
    if (failure instanceof JournalMismatch) throw failure;
    const second = await open();
    second.replay.runTo(first.replay.engine.tick - 1);
    return { ...second, failure };
  }
}
