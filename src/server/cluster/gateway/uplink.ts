import { createInbox } from '@nats-io/transport-node';
import { ChannelHub } from '../../../cluster/channels.ts';
import { every } from '../../../cluster/every.ts';
import { Messaging, NoAnswer } from '../../../cluster/messaging.ts';
import { connectToNats, type NatsAddress } from '../../../cluster/nats.ts';
import { subjectOf, type WebRequest, type WebResponse } from '../../../cluster/realm-calls.ts';
import { Registry } from '../../../cluster/registry.ts';
import { messageOf } from '../../../kernel/errors.ts';
import type { Log } from '../../../play/host.ts';
import { Directory } from './directory.ts';
import type { Network } from './realm-link.ts';

const LOOK_MS = 500;
/** Longer than a realm waits for a node that has stalled, and shorter than a browser waits for a silent server. */
const REALM_PATIENCE_MS = 10_000;
const UNREACHABLE = 'NATS cannot be reached';
const NO_LIST = 'NATS does not give the list of realms. It must be running, with JetStream';

/** A gateway's connection to NATS, and what is wrong with it, from before it is first made. */
export class Uplink {
  readonly directory: Directory;
  readonly #log: Log;
  readonly #stopping = new AbortController();
  #line: { post: Messaging; network: Network; looking: Promise<void> } | null = null;
  #isConnected = false;
  #isInformed = false;

  constructor(preferredRealm: string, log: Log) {
    this.directory = new Directory(preferredRealm);
    this.#log = log;
  }

  /** Null until NATS has been reached for the first time. */
  get network(): Network | null {
    return this.#line?.network ?? null;
  }

  /** Anyone may ask, so it names no address. */
  health(): { ok: boolean; cause?: string } {
    if (!this.#isConnected) return { ok: false, cause: `${UNREACHABLE}.` };
    return this.#isInformed ? { ok: true } : { ok: false, cause: `${NO_LIST}.` };
  }

  /** Waits for NATS until the signal. */
  async connect(address: NatsAddress, signal: AbortSignal): Promise<Network> {
    const post = new Messaging(
      await connectToNats(address, { tries: Number.POSITIVE_INFINITY, log: this.#log, signal }),
    );
    this.#isConnected = true;
    void this.#followStatus(post);
    const register = new Registry(post.nats);
    const look = async (): Promise<void> => {
      this.directory.update(await register.list('realm'));
      this.#isInformed = true;
    };
    await look().catch(() => undefined);
    const looking = every(LOOK_MS, this.#stopping.signal, look, (error) => {
      this.#isInformed = false;
      this.#log.warn({ cause: messageOf(error) }, `${NO_LIST}. Trying again.`);
    });
    const network = { directory: this.directory, channelHub: new ChannelHub(post, createInbox(), REALM_PATIENCE_MS) };
    this.#line = { post, network, looking };
    return network;
  }

  /** Rejects with a `NoAnswer`, at once if NATS is known to be away. */
  async ask(realm: string, question: WebRequest, patienceMs: number): Promise<WebResponse> {
    if (!this.#line || !this.#isConnected) throw new NoAnswer(UNREACHABLE);
    const holder = this.directory.holderOf(realm);
    if (!holder) throw new NoAnswer('no node is running it');
    return this.#line.post.request<WebResponse>(subjectOf(holder, 'web'), question, patienceMs);
  }

  async close(): Promise<void> {
    this.#stopping.abort();
    await this.#line?.looking;
    this.directory.removeAllListeners();
    this.#line?.network.channelHub.close();
    await this.#line?.post.close();
  }

  async #followStatus({ nats }: Messaging): Promise<void> {
    for await (const { type } of nats.status()) {
      if (type === 'disconnect' || type === 'reconnect') this.#isConnected = type === 'reconnect';
    }
  }
}
