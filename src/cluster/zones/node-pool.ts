import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../kernel/errors.ts';
import type { Log } from '../../play/host.ts';
import { RemoteHost } from '../../sim/engine/placement/remote-host.ts';
import type { Placement } from '../../sim/engine/placement/zone-runtimes.ts';
import type { Helpers } from '../../threads/helpers.ts';
import { lineOver } from '../../threads/wire.ts';
import type { RelayData, RelayNews, RelayOrder } from './relay.ts';

/** The cluster's nodes, as hosts for one realm's zones. */
export class NodePool implements Helpers {
  /** Settles once the nodes that were there at the start have joined. */
  readonly gathered: Promise<void>;
  readonly #data: RelayData;
  readonly #log: Log;
  #relay: Worker | null = null;
  #news: RelayNews[] = [];

  constructor(data: RelayData, log: Log) {
    this.#data = data;
    this.#log = log;
    this.gathered = this.#startRelay();
    this.gathered.catch(() => undefined);
  }

  tend(placement: Placement): void {
    for (const news of this.#news.splice(0)) {
      if (news.type === 'joined') placement.enlist(new RemoteHost(news.name, lineOver(news.plug, news.name)));
      const leaver = news.type === 'leaving' && placement.hosts.slice(1).find(({ name }) => name === news.name);
      if (!leaver) continue;
      placement.dismiss(leaver);
      this.#relay?.postMessage({ type: 'release', name: leaver.name } satisfies RelayOrder);
    }
  }

  /** The realm goes on alone meanwhile. */
  async startOver(): Promise<void> {
    void this.close();
    this.#startRelay().catch(() => undefined);
  }

  async close(): Promise<void> {
    const relay = this.#relay;
    this.#relay = null;
    this.#news = [];
    if (!relay) return;
    relay.removeAllListeners('message').postMessage({ type: 'close' } satisfies RelayOrder);
    // One that is still trying to reach NATS is not listening yet.
    const patience = setTimeout(() => void relay.terminate(), 2000);
    await once(relay, 'exit').catch(() => undefined);
    clearTimeout(patience);
  }

  #startRelay(): Promise<void> {
    const relay = new Worker(new URL('./relay-worker.js', import.meta.url), { workerData: this.#data, execArgv: [] });
    this.#relay = relay;
    return new Promise((resolve, reject) => {
      relay.on('message', (news: RelayNews) => {
        if (news.type === 'looked') resolve();
        else if (news.type === 'trouble')
          this.#log.warn({ cause: news.cause }, 'The list of nodes cannot be read. Trying again.');
        else if (news.type === 'refused')
          this.#log.warn({ cause: news.cause }, `${news.name} will run no zones of this realm.`);
        else this.#news.push(news);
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
