import { noPhaseTimes, type Phase, type PhaseTimes } from '../../protocol/phases.ts';

/** Adds up how long each phase of a tick takes. No rule reads it. */
export class Stopwatch {
  readonly totals: PhaseTimes = noPhaseTimes();
  #lapped = 0;

  start(): void {
    this.#lapped = performance.now();
  }

  /** The time since the last lap, or the start, has gone into this phase. */
  lap(phase: Phase): void {
    const now = performance.now();
    this.totals[phase] += now - this.#lapped;
    this.#lapped = now;
  }
}
