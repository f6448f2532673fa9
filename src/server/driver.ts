import type { TickOutput } from '../engine/api.ts';
import type { Engine } from '../engine/engine.ts';
import type { Input } from '../protocol/inputs.ts';
import type { Outcome, Result } from '../protocol/refusals.ts';
import { Rejection } from '../protocol/words.ts';

interface Waiter<T> {
  resolve(value: T): void;
  reject(error: Error): void;
}

function stopped(): Rejection {
  return new Rejection('stopped', 'The realm has stopped.');
}

/** Steps an engine, and pairs each input with its reply. Whoever holds it decides when time passes. */
export class Driver {
  readonly engine: Engine;
  readonly #awaited = new Map<number, Waiter<Outcome>>();
  readonly #sleepers: Waiter<void>[] = [];
  #halted = false;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  /** Whether anyone waits for a step. */
  get isAwaited(): boolean {
    return this.#awaited.size > 0 || this.#sleepers.length > 0;
  }

  /** Gives the input's result, or rejects with a `Rejection`. */
  async demand(input: Input): Promise<Result> {
    const outcome = await new Promise<Outcome>((resolve, reject) => {
      if (this.#halted) reject(stopped());
      else this.#awaited.set(this.engine.submit(input), { resolve, reject });
    });
    if (!outcome.ok) throw new Rejection(outcome.error, outcome.message);
    return outcome.result;
  }

  nextTick(): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#halted) reject(stopped());
      else this.#sleepers.push({ resolve, reject });
    });
  }

  step(): TickOutput {
    const output = this.engine.step();
    for (const { ticket, outcome } of output.replies) {
      this.#awaited.get(ticket)?.resolve(outcome);
      this.#awaited.delete(ticket);
    }
    for (const { resolve } of this.#sleepers.splice(0)) resolve();
    return output;
  }

  /** There will be no more steps, so nobody may wait for one. */
  halt(): void {
    this.#halted = true;
    for (const { reject } of [...this.#awaited.values(), ...this.#sleepers.splice(0)]) reject(stopped());
    this.#awaited.clear();
  }
}
