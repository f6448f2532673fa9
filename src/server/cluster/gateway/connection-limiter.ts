import type { Settings } from '../../../content/settings.ts';
import { subnetOf } from '../../../play/limits/ip-address.ts';

/** Counts a gateway's connections. Each realm counts its own too, but only of those that have reached it. */
export class ConnectionLimiter {
  connections = 0;
  readonly #limits: Settings['limits'];
  readonly #bySubnet = new Map<string, number>();

  constructor(limits: Settings['limits']) {
    this.#limits = limits;
  }

  /** Gives what to call when the connection has ended, or why it is not let in. */
  admit(address: string): (() => void) | string {
    const subnet = subnetOf(address);
    if (this.connections >= this.#limits.connections) return 'The gateway is full.';
    if ((this.#bySubnet.get(subnet) ?? 0) >= this.#limits.connectionsPerAddress)
      return 'Too many connections from this address.';
    this.#count(subnet, 1);
    return () => this.#count(subnet, -1);
  }

  #count(subnet: string, change: 1 | -1): void {
    const count = (this.#bySubnet.get(subnet) ?? 0) + change;
    this.connections += change;
    if (count === 0) this.#bySubnet.delete(subnet);
    else this.#bySubnet.set(subnet, count);
  }
}
