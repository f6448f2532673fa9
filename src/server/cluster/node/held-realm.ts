import { Worker } from 'node:worker_threads';
import type { Deadline, Lease } from '../../../cluster/lease.ts';
import type { RealmOptions } from '../../options.ts';

export interface HeldRealmData {
  options: RealmOptions;
  nats: string;
  node: string;
  subjectPrefix: string;
  deadline: Deadline;
}

export type HeldRealmEvent = { type: 'ready'; setupSecret: string | null } | { type: 'players'; count: number };

/**
 * One realm on this node, from taking its lease to losing it. It has a thread of its own, so that it cannot hold up
 * renewals or other realms.
 */
export class HeldRealm {
  readonly lease: Lease;
  /** Resolves to the error that stopped it, or to null after a hand-over. */
  readonly ended: Promise<Error | null>;
  readonly #worker: Worker;
  #fault: Error | null = null;

  constructor(lease: Lease, options: RealmOptions, nats: string, onReady: (setupSecret: string | null) => void) {
    const { entry, deadline } = lease;
    const workerData: HeldRealmData = {
      options: { ...options, realm: entry.name },
      nats,
      node: entry.node,
      subjectPrefix: entry.door,
      deadline,
    };
    this.lease = lease;
    this.#worker = new Worker(new URL('./realm-worker.js', import.meta.url), { workerData, execArgv: [] });
    this.#worker.on('message', (event: HeldRealmEvent) => {
      if (event.type === 'players') entry.players = event.count;
      else onReady(event.setupSecret);
    });
    this.#worker.on('error', (error) => {
      this.#fault ??= error;
    });
    this.ended = new Promise((resolve) => this.#worker.once('exit', () => resolve(this.#fault)));
  }

  /** Saves, and stops. */
  handOver(): void {
    this.#worker.postMessage('stop');
  }

  abandon(): void {
    this.#fault ??= new Error('This node has lost its lease on the realm.');
    void this.#worker.terminate();
  }
}
