import type { Settings } from '../../content/settings.ts';
import { householdOf } from '../../play/household.ts';

/** Counts a gateway's connections. Each realm counts its own too, but only of those that have reached it. */
export class Admission {
  connections = 0;
  readonly #limits: Settings['limits'];
  readonly #byHousehold = new Map<string, number>();

  constructor(limits: Settings['limits']) {
    this.#limits = limits;
  }

  /** Gives what to call when the connection has ended, or why it is not let in. */
  admit(address: string): (() => void) | string {
    const household = householdOf(address);
    if (this.connections >= this.#limits.connections) return 'The gateway is full.';
    if ((this.#byHousehold.get(household) ?? 0) >= this.#limits.connectionsPerAddress)
      return 'Too many connections from this address.';
    this.#count(household, 1);
    return () => this.#count(household, -1);
  }

  #count(household: string, change: 1 | -1): void {
    const count = (this.#byHousehold.get(household) ?? 0) + change;
    this.connections += change;
    if (count === 0) this.#byHousehold.delete(household);
    else this.#byHousehold.set(household, count);
  }
}
