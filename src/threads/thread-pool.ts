import type { Worker } from 'node:worker_threads';
import type { Host } from '../engine/placement/host.ts';
import { RemoteHost } from '../engine/placement/remote-host.ts';
import type { Placement } from '../engine/placement/sites.ts';
import type { Helpers } from './helpers.ts';
import { type SentGrounds, startSiteThread } from './site-thread.ts';
import { lineOver, newWire } from './wire.ts';

export class ThreadPool implements Helpers {
  readonly #size: number;
  readonly #grounds: SentGrounds;
  readonly #onError: (error: Error) => void;
  readonly #workers: Worker[] = [];
  readonly #unenlisted: Host[] = [];

  private constructor(size: number, grounds: SentGrounds, onError: (error: Error) => void) {
    this.#size = size;
    this.#grounds = grounds;
    this.#onError = onError;
  }

  /** `threads` counts the realm's own. */
  static async start(threads: number, grounds: SentGrounds, onError: (error: Error) => void): Promise<ThreadPool> {
    const pool = new ThreadPool(threads - 1, grounds, onError);
    await pool.startOver();
    return pool;
  }

  tend(placement: Placement): void {
    for (const host of this.#unenlisted.splice(0)) placement.enlist(host);
  }

  async startOver(): Promise<void> {
    await this.close();
    await Promise.all(Array.from({ length: this.#size }, (_, index) => this.#add(`thread ${index + 2}`)));
  }

  async close(): Promise<void> {
    this.#unenlisted.length = 0;
    await Promise.all(this.#workers.splice(0).map((worker) => worker.terminate()));
  }

  async #add(name: string): Promise<void> {
    const [near, far] = newWire();
    this.#workers.push(await startSiteThread({ name, grounds: this.#grounds, plug: far }, this.#onError));
    this.#unenlisted.push(new RemoteHost(name, lineOver(near, name)));
  }
}
