import { settingsSchema } from '../../content/settings.ts';
import type { EngineOptions } from '../../engine/api.ts';
import { Engine } from '../../engine/engine.ts';
import { traceAfter } from '../../engine/trace.ts';
import type { Input } from '../../protocol/inputs.ts';
import type { Entry } from '../../storage/journal-store.ts';
import { type SnapshotRow, unpackSnapshot } from '../../storage/snapshots.ts';
import { buildOf } from './build.ts';

export type Game = Pick<EngineOptions, 'content' | 'plugins'>;

/** The journal cannot be applied to the snapshot. */
export class JournalMismatch extends Error {
  override readonly name = 'JournalMismatch';
}

/** Runs a snapshot forward through the journal, and checks as it goes that the ticks turn out as they did. */
export class Replay {
  readonly engine: Engine;
  trace: number;
  inputs = 0;
  /** The oldest is last. */
  readonly #entries: Entry[];
  #nextEntry: number;

  private constructor(engine: Engine, from: SnapshotRow, entries: readonly Entry[]) {
    this.engine = engine;
    this.trace = from.trace;
    this.#nextEntry = from.next_entry;
    this.#entries = entries.filter(({ entry }) => entry >= from.next_entry).reverse();
  }

  /** It runs under the settings of that time. */
  static async open({ content, plugins }: Game, from: SnapshotRow, entries: readonly Entry[]): Promise<Replay> {
    const snapshot = await unpackSnapshot(from);
    if (from.build !== buildOf(content)) {
      throw new JournalMismatch('it was written by another build of Muster, or with another pack or other plug-ins');
    }
    const settings = settingsSchema.parse(JSON.parse(from.settings));
    return new Replay(Engine.restore({ content, plugins, settings }, snapshot), from, entries);
  }

  runTo(tick: number): void {
    while (this.engine.tick < tick) {
      const entry = this.#entries.at(-1);
      if (entry && (entry.entry !== this.#nextEntry || entry.tick <= this.engine.tick)) {
        throw new JournalMismatch(`it does not go on from the snapshot: entry ${this.#nextEntry} is missing`);
      }
      if (entry?.tick === this.engine.tick + 1) this.#take(entry);
      this.trace = traceAfter(this.trace, this.engine.step());
    }
  }

  #take({ tick, trace, inputs }: Entry): void {
    if (trace !== this.trace) throw new JournalMismatch(`the ticks before ${tick} turn out otherwise than they did`);
    // Only this program writes the journal, and the build and the trace vouch that this is the one that did.
    const taken: Input[] = JSON.parse(inputs);
    for (const input of taken) this.engine.submit(input);
    this.inputs += taken.length;
    this.#entries.pop();
    this.#nextEntry++;
  }
}

/**
 * To the journal's end. A tick of the last entry that throws was what stopped the realm, or was never run.
 * Nobody was told of it, so it is left out.
 */
export async function replayAll(game: Game, from: SnapshotRow, entries: readonly Entry[]): Promise<Replay> {
  const replay = await Replay.open(game, from, entries);
  const last = entries.at(-1);
  if (!last || last.entry < from.next_entry) return replay;
  if (
    entries.some(({ entry, tick }) => entry === from.next_entry && tick !== from.tick + 1) ||
    last.tick <= from.tick
  ) {
    throw new JournalMismatch('it belongs to another realm, or another time of this one');
  }
  replay.runTo(last.tick - 1);
  try {
    replay.runTo(last.last_tick);
    return replay;
  } catch (error) {
    if (error instanceof JournalMismatch) throw error;
    const again = await Replay.open(game, from, entries);
    again.runTo(replay.engine.tick - 1);
    return again;
  }
}
