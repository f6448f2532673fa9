import type { Engine } from '../../game/engine.ts';
import type { Input } from '../../protocol/inputs.ts';
import type { Outcome, Result } from '../../protocol/refusals.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import type { TickOutput } from '../../sim/engine/api.ts';
import type { HoldingChanges } from '../../sim/engine/holdings/tracker.ts';
import type { Journal } from '../persistence/journal.ts';

interface Waiter<T> {
  resolve(value: T): void;
  reject(error: Error): void;
}

interface Request {
  input: Input;
  waiter: Waiter<Outcome> | null;
}

/**
 * Steps an engine, records each tick in the journal, and pairs each input with its reply. The caller decides when to
 * step.
 */
export class Driver {
  readonly engine: Engine;
  /** While it is set, this is the answer to every new demand. */
  refusal: Rejection | null = null;
  readonly #journal: Journal | null;
  readonly #changedHoldings: ((inputs: readonly Input[]) => HoldingChanges) | null;
  readonly #queued: Request[] = [];
  /** The inputs of the next tick, once they are in the journal. */
  #sealed: Request[] | null = null;
  /** The output of a tick that has been run, but not yet announced. */
  #unannounced: TickOutput | null = null;
  /** Whether the last tick concerned a person, or answered anyone. */
  #isAttended = true;
  #lastTick: number;
  readonly #awaited = new Map<number, Waiter<Outcome>>();
  readonly #sleepers: Waiter<void>[] = [];

  /** Holdings are recorded only for a realm whose journal is written as it runs. */
  constructor(engine: Engine, journal: Journal | null = null, recordsHoldings = false) {
    this.#changedHoldings = recordsHoldings ? engine.trackHoldings() : null;
    this.engine = engine;
    this.#journal = journal;
    this.#lastTick = engine.tick;
  }

  /** The last that was run to its end. */
  get lastTick(): number {
    return this.#lastTick;
  }

  /** Whether a tick has been run, and not yet announced. */
  get isAhead(): boolean {
    return this.#unannounced !== null;
  }

  /** Whether anyone waits for a step. */
  get isAwaited(): boolean {
    return this.#sealed !== null || this.#queued.length + this.#awaited.size + this.#sleepers.length > 0;
  }

  /** Resolves when no tick is in the journal that has not been run. Rejects if that one cannot be run. */
  settled(): Promise<void> {
    return this.#sealed ? this.nextTick() : Promise.resolve();
  }

  /**
   * Refuses all who wait for a tick until the work is done. The next tick waits for that work, so they could deadlock.
   */
  async refuseDuring(why: Rejection, work: Promise<void>): Promise<void> {
    const { refusal } = this;
    this.refusal = why;
    for (const { reject } of this.#sleepers.splice(0)) reject(why);
    await work;
    if (this.refusal === why) this.refusal = refusal;
  }

  /** For an input whose reply is of no interest. */
  submit(input: Input): void {
    this.#queued.push({ input, waiter: null });
  }

  /** Gives the input's result, or rejects with a `Rejection`. */
  async demand(input: Input): Promise<Result> {
    const outcome = await new Promise<Outcome>((resolve, reject) => {
      if (this.refusal) reject(this.refusal);
      else this.#queued.push({ input, waiter: { resolve, reject } });
    });
    if (!outcome.ok) throw new Rejection(outcome.error, outcome.message, outcome.wording);
    return outcome.result;
  }

  nextTick(): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.refusal) reject(this.refusal);
      else this.#sleepers.push({ resolve, reject });
    });
  }

  /**
   * Writes to the journal: before a tick its inputs, and after it the holdings that it changed. So whatever a player is
   * told survives a crash, and an upgrade after it. If it fails, it may be called again.
   */
  async commit(): Promise<void> {
    if (!this.isAhead) this.#seal();
    // Bots' taxes change the treasury in most ticks. While nobody is there to be told, that waits for the next entry.
    await (this.#isAttended ? this.#journal?.flush() : this.#journal?.flushWithEntry());
  }

  /**
   * Runs a tick, and tells nobody yet. If it throws, it may be called again once the engine is back at the tick before.
   */
  advance(): TickOutput {
    const requests = this.#seal();
    for (const { input, waiter } of requests) {
      const ticket = this.engine.submit(input);
      if (waiter) this.#awaited.set(ticket, waiter);
    }
    const output = this.engine.step();
    const { changes = [], concernsPeople } = this.#changedHoldings?.(requests.map(({ input }) => input)) ?? {};
    this.#isAttended = concernsPeople || output.replies.length > 0;
    this.#sealed = null;
    this.#lastTick = this.engine.tick;
    this.#journal?.recordOutput(this.#lastTick, output, changes);
    this.#unannounced = output;
    return output;
  }

  /** Answers those who wait for the tick that is ahead, and gives its output. */
  announce(): TickOutput | null {
    const output = this.#unannounced;
    this.#unannounced = null;
    for (const { ticket, outcome } of output?.replies ?? []) {
      this.#awaited.get(ticket)?.resolve(outcome);
      this.#awaited.delete(ticket);
    }
    for (const { resolve } of this.#sleepers.splice(0)) resolve();
    return output;
  }

  /** For a realm that commits nothing as it runs. */
  step(): TickOutput {
    const output = this.advance();
    this.announce();
    return output;
  }

  /** There will be no more steps, so nobody may wait for one. */
  halt(): void {
    const stopped = new Rejection('stopped', 'The realm has stopped.');
    this.refusal = stopped;
    const unsent = [...this.#queued.splice(0), ...(this.#sealed ?? [])].map(({ waiter }) => waiter);
    for (const waiter of [...unsent, ...this.#awaited.values(), ...this.#sleepers.splice(0)]) waiter?.reject(stopped);
    this.#awaited.clear();
  }

  #seal(): Request[] {
    if (this.#sealed) return this.#sealed;
    this.#sealed = this.#queued.splice(0);
    this.#journal?.recordInputs(
      this.engine.tick + 1,
      this.#sealed.map(({ input }) => input),
    );
    return this.#sealed;
  }
}
