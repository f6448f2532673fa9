import { subnetOf } from '../../play/limits/ip-address.ts';
import { type Rate, TokenBucket } from '../../play/limits/token-bucket.ts';

/** Wrong passwords for one account. One address gets less than all do, so that it cannot use up the owner's tries. */
export const GUESSES_FROM_ONE: Rate = { burst: 10, perSecond: 2 / 60 };
export const GUESSES_FROM_ALL: Rate = { burst: 30, perSecond: 10 / 60 };
const HOMES_PER_ACCOUNT = 8;
const SWEEP_MS = 60_000;

/** Slows the guessing of each account's password, whether or not the account exists. Times are as for `TokenBucket`. */
export class GuessThrottle {
  readonly #buckets = new Map<string, TokenBucket>();
  /** Where each account has lately logged in from. Strangers' guesses do not count there. */
  readonly #homes = new Map<string, string[]>();
  #sweptAt = 0;

  /**
   * Counts one guess, or gives null if there have been too many. The function that it gives undoes the count, for a
   * guess that was not wrong.
   */
  take(account: string, address: string, now: number): (() => void) | null {
    this.#sweep(now);
    const subnet = subnetOf(address);
    const shares: [string, Rate][] = [[JSON.stringify([account, subnet]), GUESSES_FROM_ONE]];
    if (!this.#homes.get(account)?.includes(subnet)) shares.push([JSON.stringify([account]), GUESSES_FROM_ALL]);

    const taken: TokenBucket[] = [];
    const takeBack = (): void => {
      for (const bucket of taken) bucket.giveBack();
    };
    for (const [key, rate] of shares) {
      const bucket = this.#buckets.get(key) ?? new TokenBucket(rate);
      this.#buckets.set(key, bucket);
      if (!bucket.take(now)) {
        takeBack();
        return null;
      }
      taken.push(bucket);
    }
    return takeBack;
  }

  trust(account: string, address: string): void {
    const subnet = subnetOf(address);
    const others = (this.#homes.get(account) ?? []).filter((home) => home !== subnet);
    this.#homes.set(account, [subnet, ...others].slice(0, HOMES_PER_ACCOUNT));
  }

  #sweep(now: number): void {
    if (now - this.#sweptAt < SWEEP_MS) return;
    this.#sweptAt = now;
    for (const [key, bucket] of this.#buckets) if (bucket.isFull(now)) this.#buckets.delete(key);
  }
}
