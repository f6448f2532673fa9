/** Lateness is reported at most this often, and counts as over after this long without lost time. */
const SPELL_MS = 60_000;

/** How far a live realm has fallen behind real time. Times are milliseconds on any monotonic clock. */
export class Lateness {
  lostMs = 0;
  #slippedAt = Number.NEGATIVE_INFINITY;
  #toldAt = Number.NEGATIVE_INFINITY;

  isLate(now: number): boolean {
    return now - this.#slippedAt < SPELL_MS;
  }

  /** Says who is to be told: the operator once a minute, and players only when it begins. */
  slip(milliseconds: number, now: number): 'everyone' | 'operator' | 'nobody' {
    const wasLate = this.isLate(now);
    this.lostMs += milliseconds;
    this.#slippedAt = now;
    if (now - this.#toldAt < SPELL_MS) return 'nobody';
    this.#toldAt = now;
    return wasLate ? 'operator' : 'everyone';
  }
}
