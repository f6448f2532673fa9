import type { Worker } from 'node:worker_threads';
import type { Host } from '../sim/engine/placement/host.ts';
import { RemoteHost } from '../sim/engine/placement/remote-host.ts';
import type { Placement } from '../sim/engine/placement/zone-runtimes.ts';
import { blockingCaller, createSyncPorts } from './sync-port.ts';
import type { ZoneHostPool } from './zone-host-pool.ts';
import { type SentZoneConfig, startZoneThread } from './zone-thread.ts';

export class ThreadPool implements ZoneHostPool {
  readonly #size: number;
  readonly #config: SentZoneConfig;
  readonly #onError: (error: Error) => void;
  readonly #workers: Worker[] = [];
  readonly #unenlisted: Host[] = [];

  private constructor(size: number, config: SentZoneConfig, onError: (error: Error) => void) {
    this.#size = size;
    this.#config = config;
    this.#onError = onError;
  }

  /** `threads` counts the realm's own. */
  static async start(threads: number, config: SentZoneConfig, onError: (error: Error) => void): Promise<ThreadPool> {
    const pool = new ThreadPool(threads - 1, config, onError);
    await pool.reset();
    return pool;
  }

  updateHosts(placement: Placement): void {
    for (const host of this.#unenlisted.splice(0)) placement.enlist(host);
  }

  async reset(): Promise<void> {
    await this.close();
    await Promise.all(Array.from({ length: this.#size }, (_, index) => this.#add(`thread ${index + 2}`)));
  }

  async close(): Promise<void> {
    this.#unenlisted.length = 0;
    await Promise.all(this.#workers.splice(0).map((worker) => worker.terminate()));
  }

  async #add(name: string): Promise<void> {
    const [near, far] = createSyncPorts();
    this.#workers.push(await startZoneThread({ name, config: this.#config, syncPort: far }, this.#onError));
    this.#unenlisted.push(new RemoteHost(name, blockingCaller(near, name)));
  }
}
