import { randomUUID } from 'node:crypto';
import { LEASE_MS, type RealmEntry, type Registry } from './registry.ts';

/** A holder stops this long before NATS would let another take over. */
const MARGIN_MS = 2000;

/** Until when a lease holds, on the process's monotonic clock. Threads share it. */
export type Deadline = BigInt64Array;

export function isBefore(deadline: Deadline): boolean {
  return process.hrtime.bigint() < Atomics.load(deadline, 0);
}

/** One node's hold on one realm. */
export class Lease {
  readonly entry: RealmEntry;
  readonly deadline: Deadline = new BigInt64Array(new SharedArrayBuffer(8));
  readonly #registry: Registry;

  private constructor(registry: Registry, entry: RealmEntry) {
    this.#registry = registry;
    this.entry = entry;
  }

  /** Null if another holds the realm. Of two that try at once, one is rejected. */
  static async take(registry: Registry, realm: string, node: string): Promise<Lease | null> {
    if (await registry.get('realm', realm)) return null;
    const lease = new Lease(registry, {
      name: realm,
      node,
      door: `muster.door.${randomUUID()}`,
      ready: false,
      players: 0,
    });
    await lease.#write(null);
    return lease;
  }

  get isHeld(): boolean {
    return isBefore(this.deadline);
  }

  /** Also publishes changes to the entry. A lease that has expired cannot be renewed. */
  async renew(): Promise<void> {
    const revision = await this.#ownRevision();
    if (revision !== null && this.isHeld) await this.#write(revision);
    else Atomics.store(this.deadline, 0, 0n);
  }

  async release(): Promise<void> {
    Atomics.store(this.deadline, 0, 0n);
    const revision = await this.#ownRevision();
    if (revision !== null) await this.#registry.remove('realm', this.entry.name, revision);
  }

  /** Asks NATS each time, since a renewal may have succeeded though its answer was lost. */
  async #ownRevision(): Promise<number | null> {
    const current = await this.#registry.get('realm', this.entry.name);
    return current?.value.door === this.entry.door ? current.revision : null;
  }

  /** The lease is timed from before the write, so it expires here before it expires in NATS. */
  async #write(revision: number | null): Promise<void> {
    const asked = process.hrtime.bigint();
    await this.#registry.swap(this.entry, revision);
    if (revision === null || this.isHeld)
      Atomics.store(this.deadline, 0, asked + BigInt(LEASE_MS - MARGIN_MS) * 1_000_000n);
  }
}
