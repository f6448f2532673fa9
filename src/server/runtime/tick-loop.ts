import { setImmediate, setTimeout } from 'node:timers/promises';
import { TICK_MS } from '../../kernel/time.ts';

/** After a longer stall, the realm's clock slips instead of racing to catch up. */
const LONGEST_DEBT_MS = 1000;
/** Enough for the mail that an input sets off, and for a frame that shows the result. */
const SETTLING_TICKS = 3;

/** How fast a live realm's time passes. It is no part of the realm's state, and a restart forgets it. */
export class Tempo {
  speed = 1;
  paused = false;
  #settling = 0;

  get isRealTime(): boolean {
    return this.speed === 1 && !this.paused;
  }

  /** Asked once a beat. A paused realm still takes the few ticks that answer whoever waits for one. */
  allowsTick(awaited: boolean): boolean {
    if (!this.paused) this.#settling = 0;
    else if (awaited) this.#settling = SETTLING_TICKS;
    else if (this.#settling === 0) return false;
    else this.#settling--;
    return true;
  }
}

/**
 * Calls `beat` ten times a second, times the speed, until the signal. Sockets get their turn between any two.
 * No beat is ever skipped: when they fall too far behind, the time is written off, and `onSlip` is told how much.
 */
export async function runTickLoop(
  tempo: Tempo,
  signal: AbortSignal,
  beat: () => Promise<void>,
  onSlip: (milliseconds: number) => void,
): Promise<void> {
  for (let due = performance.now(); ; due += TICK_MS / tempo.speed) {
    const wait = due - performance.now();
    await (wait > 0 ? setTimeout(wait) : setImmediate());
    if (signal.aborted) return;
    const slip = performance.now() - due - LONGEST_DEBT_MS;
    if (slip > 0) {
      due += slip;
      onSlip(slip);
    }
    await beat();
  }
}
