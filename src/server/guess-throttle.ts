import { Allowance, type Rate } from '../play/allowance.ts';
import { householdOf } from '../play/household.ts';

/** Wrong passwords for one account. One address gets less than all do, so that it cannot use up the owner's tries. */
export const GUESSES_FROM_ONE: Rate = { burst: 10, perSecond: 2 / 60 };
export const GUESSES_FROM_ALL: Rate = { burst: 30, perSecond: 10 / 60 };
const HOMES_PER_ACCOUNT = 8;
const SWEEP_MS = 60_000;

/** Slows the guessing of each account's password, whether or not the account exists. Moments are as for `Allowance`. */
export class GuessThrottle {
  readonly #allowances = new Map<string, Allowance>();
  /** Where each account has lately logged in from. Strangers' guesses do not count there. */
  readonly #homes = new Map<string, string[]>();
  #sweptAt = 0;

  /** Null to refuse. Otherwise it gives the way to take the guess back, should it not turn out wrong. */
  take(account: string, address: string, now: number): (() => void) | null {
    this.#sweep(now);
    const household = householdOf(address);
    const shares: [string, Rate][] = [[JSON.stringify([account, household]), GUESSES_FROM_ONE]];
    if (!this.#homes.get(account)?.includes(household)) shares.push([JSON.stringify([account]), GUESSES_FROM_ALL]);

    const taken: Allowance[] = [];
    const takeBack = (): void => {
      for (const allowance of taken) allowance.giveBack();
    };
    for (const [key, rate] of shares) {
      const allowance = this.#allowances.get(key) ?? new Allowance(rate);
      this.#allowances.set(key, allowance);
      if (!allowance.take(now)) {
        takeBack();
        return null;
      }
      taken.push(allowance);
    }
    return takeBack;
  }

  trust(account: string, address: string): void {
    const household = householdOf(address);
    const others = (this.#homes.get(account) ?? []).filter((home) => home !== household);
    this.#homes.set(account, [household, ...others].slice(0, HOMES_PER_ACCOUNT));
  }

  #sweep(now: number): void {
    if (now - this.#sweptAt < SWEEP_MS) return;
    this.#sweptAt = now;
    for (const [key, allowance] of this.#allowances) if (allowance.isFull(now)) this.#allowances.delete(key);
  }
}
