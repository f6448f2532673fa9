import { createInbox } from '@nats-io/transport-node';
import { ChannelHub } from '../../../cluster/channels.ts';
import { every } from '../../../cluster/every.ts';
import { Messaging, NoAnswer } from '../../../cluster/messaging.ts';
import { connectToNats, type NatsAddress } from '../../../cluster/nats.ts';
import { subjectOf, type WebRequest, type WebResponse } from '../../../cluster/realm-calls.ts';
import { Registry } from '../../../cluster/registry.ts';
import { messageOf } from '../../../kernel/errors.ts';
import type { Log } from '../../../play/host.ts';
import { RealmDirectory } from './realm-directory.ts';
import type { Network } from './realm-link.ts';

const POLL_MS = 500;
/** Longer than a realm waits for a node that has stalled, and shorter than a browser waits for a silent server. */
const REALM_TIMEOUT_MS = 10_000;
const UNREACHABLE = 'NATS cannot be reached';
const NO_LIST = 'NATS does not give the list of realms. It must be running, with JetStream';

/** A gateway's connection to NATS. It exists before NATS is first reached, so that health checks can report on it. */
export class ClusterClient {
  readonly directory: RealmDirectory;
  readonly #log: Log;
  readonly #stopping = new AbortController();
  #current: { messaging: Messaging; network: Network; polling: Promise<void> } | null = null;
  #isConnected = false;
  #isInformed = false;

  constructor(preferredRealm: string, log: Log) {
    this.directory = new RealmDirectory(preferredRealm);
    this.#log = log;
  }

  /** Null until NATS has been reached for the first time. */
  get network(): Network | null {
    return this.#current?.network ?? null;
  }

  /** Health checks are public, so the cause names no address. */
  health(): { ok: boolean; cause?: string } {
    if (!this.#isConnected) return { ok: false, cause: `${UNREACHABLE}.` };
    return this.#isInformed ? { ok: true } : { ok: false, cause: `${NO_LIST}.` };
  }

  /** Waits for NATS until the signal. */
  async connect(address: NatsAddress, signal: AbortSignal): Promise<Network> {
    const messaging = new Messaging(
      await connectToNats(address, { tries: Number.POSITIVE_INFINITY, log: this.#log, signal }),
    );
    this.#isConnected = true;
    void this.#followStatus(messaging);
    const registry = new Registry(messaging.nats);
    const poll = async (): Promise<void> => {
      this.directory.update(await registry.list('realm'));
      this.#isInformed = true;
    };
    await poll().catch(() => undefined);
    const polling = every(POLL_MS, this.#stopping.signal, poll, (error) => {
      this.#isInformed = false;
      this.#log.warn({ cause: messageOf(error) }, `${NO_LIST}. Trying again.`);
    });
    const network = {
      directory: this.directory,
      channelHub: new ChannelHub(messaging, createInbox(), REALM_TIMEOUT_MS),
    };
    this.#current = { messaging, network, polling };
    return network;
  }

  /** Rejects with a `NoAnswer`, at once if NATS is known to be away. */
  async ask(realm: string, question: WebRequest, timeoutMs: number): Promise<WebResponse> {
    if (!this.#current || !this.#isConnected) throw new NoAnswer(UNREACHABLE);
    const holder = this.directory.holderOf(realm);
    if (!holder) throw new NoAnswer('no node is running it');
    return this.#current.messaging.request<WebResponse>(subjectOf(holder.door, 'web'), question, timeoutMs);
  }

  async close(): Promise<void> {
    this.#stopping.abort();
    await this.#current?.polling;
    this.directory.removeAllListeners();
    this.#current?.network.channelHub.close();
    await this.#current?.messaging.close();
  }

  async #followStatus({ nats }: Messaging): Promise<void> {
    for await (const { type } of nats.status()) {
      if (type === 'disconnect' || type === 'reconnect') this.#isConnected = type === 'reconnect';
    }
  }
}
