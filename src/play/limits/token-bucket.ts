/** So many at once, and then so many a second. */
export interface Rate {
  burst: number;
  perSecond: number;
}

/** A rate limiter. Times are milliseconds on any monotonic clock. */
export class TokenBucket {
  readonly #rate: Rate;
  /** When it will be full again. */
  #fullAt = 0;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  take(now: number): boolean {
    const cost = 1000 / this.#rate.perSecond;
    const debt = Math.max(0, this.#fullAt - now);
    if (debt > (this.#rate.burst - 1) * cost) return false;
    this.#fullAt = now + debt + cost;
    return true;
  }

  /** Undoes one `take`. */
  giveBack(): void {
    this.#fullAt -= 1000 / this.#rate.perSecond;
  }

  isFull(now: number): boolean {
    return now >= this.#fullAt;
  }
}
