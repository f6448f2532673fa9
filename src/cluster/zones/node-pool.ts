import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../kernel/errors.ts';
import type { Log } from '../../play/host.ts';
import { RemoteHost } from '../../sim/engine/placement/remote-host.ts';
import type { Placement } from '../../sim/engine/placement/zone-runtimes.ts';
import { blockingCaller } from '../../threads/sync-port.ts';
import type { ZoneHostPool } from '../../threads/zone-host-pool.ts';
import type { RelayCommand, RelayData, RelayEvent } from './relay.ts';

/** The cluster's nodes, as hosts for one realm's zones. */
export class NodePool implements ZoneHostPool {
  /** Settles once the nodes that were there at the start have joined. */
  readonly gathered: Promise<void>;
  readonly #data: RelayData;
  readonly #log: Log;
  #relay: Worker | null = null;
  #events: RelayEvent[] = [];

  constructor(data: RelayData, log: Log) {
    this.#data = data;
    this.#log = log;
    this.gathered = this.#startRelay();
    this.gathered.catch(() => undefined);
  }

  updateHosts(placement: Placement): void {
    for (const event of this.#events.splice(0)) {
      if (event.type === 'joined')
        placement.enlist(new RemoteHost(event.name, blockingCaller(event.syncPort, event.name)));
      const leaver = event.type === 'leaving' && placement.hosts.slice(1).find(({ name }) => name === event.name);
      if (!leaver) continue;
      placement.dismiss(leaver);
      this.#relay?.postMessage({ type: 'release', name: leaver.name } satisfies RelayCommand);
    }
  }

  /** The realm goes on alone meanwhile. */
  async reset(): Promise<void> {
    void this.close();
    this.#startRelay().catch(() => undefined);
  }

  async close(): Promise<void> {
    const relay = this.#relay;
    this.#relay = null;
    this.#events = [];
    if (!relay) return;
    relay.removeAllListeners('message').postMessage({ type: 'close' } satisfies RelayCommand);
    // A relay that is still trying to reach NATS does not read messages yet.
    const timer = setTimeout(() => void relay.terminate(), 2000);
    await once(relay, 'exit').catch(() => undefined);
    clearTimeout(timer);
  }

  #startRelay(): Promise<void> {
    const relay = new Worker(new URL('./relay-worker.js', import.meta.url), { workerData: this.#data, execArgv: [] });
    this.#relay = relay;
    return new Promise((resolve, reject) => {
      relay.on('message', (event: RelayEvent) => {
        if (event.type === 'looked') resolve();
        else if (event.type === 'trouble')
          this.#log.warn({ cause: event.cause }, 'The list of nodes cannot be read. Trying again.');
        else if (event.type === 'refused')
          this.#log.warn({ cause: event.cause }, `${event.name} will run no zones of this realm.`);
        else this.#events.push(event);
      });
      relay.on('error', (err) => {
        reject(err);
        if (this.#relay !== relay) return;
        this.#log.warn({ cause: messageOf(err) }, 'The other nodes cannot be reached. Trying again.');
        this.#startRelay().catch(() => undefined);
      });
    });
  }
}
