import type { Worker } from 'node:worker_threads';
import type { Log } from '../../play/host.ts';
import { asyncCaller, createSyncPorts } from '../../threads/sync-port.ts';
import { type SentZoneConfig, startZoneThread } from '../../threads/zone-thread.ts';
import { LEASE_MS } from '../registry.ts';
import type { ZoneCall } from './calls.ts';

interface Session {
  worker: Worker;
  ask(text: string): Promise<string>;
  expiry: NodeJS.Timeout;
}

/**
 * Runs zones for realms, wherever those are held. Nothing here is kept: if it is lost, the realm replays its journal.
 */
export class ZoneService {
  readonly #game: Omit<SentZoneConfig, 'settings'>;
  readonly #build: string;
  readonly #log: Log;
  readonly #sessions = new Map<string, Session>();

  constructor(game: Omit<SentZoneConfig, 'settings'>, build: string, log: Log) {
    this.#game = game;
    this.#build = build;
    this.#log = log;
  }

  get isIdle(): boolean {
    return this.#sessions.size === 0;
  }

  async answer(call: ZoneCall): Promise<string | null> {
    if (call.type === 'attach') return this.#attach(call);
    const session = this.#sessions.get(call.session);
    if (!session) throw new Error('the node no longer runs those zones');
    session.expiry.refresh();
    if (call.type === 'detach') await session.worker.terminate();
    return call.type === 'call' ? session.ask(call.text) : null;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#sessions.values()].map(({ worker }) => worker.terminate()));
  }

  async #attach({ session, name, build, settings }: Extract<ZoneCall, { type: 'attach' }>): Promise<null> {
    if (build !== this.#build) throw new Error('it has another build of Muster, another pack or other plug-ins');
    const [near, syncPort] = createSyncPorts();
    const onError = (err: Error): void => this.#log.error({ err }, 'A thread has crashed.');
    const worker = await startZoneThread({ name, config: { ...this.#game, settings }, syncPort }, onError);
    const expiry = setTimeout(() => void worker.terminate(), LEASE_MS);
    this.#sessions.set(session, { worker, ask: asyncCaller(near), expiry });
    worker.once('exit', () => {
      clearTimeout(expiry);
      this.#sessions.delete(session);
    });
    return null;
  }
}
