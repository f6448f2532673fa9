import { TICK_MS } from '../kernel/time.ts';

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
 * Calls `tick` ten times a second, times the speed, until the returned function is called.
 * Sockets get their turn between any two.
 */
export function pace(tempo: Tempo, tick: () => void): () => void {
  let due = performance.now();
  const beat = (): void => {
    const now = performance.now();
    due = Math.max(due, now - LONGEST_DEBT_MS / tempo.speed) + TICK_MS / tempo.speed;
    timer = setTimeout(beat, Math.max(0, due - now));
    tick();
  };
  let timer = setTimeout(beat, 0);
  return () => clearTimeout(timer);
}
