import type { Channel, ChannelHub, Goodbye, Hello } from '../../../cluster/channels.ts';
import { subjectOf } from '../../../cluster/realm-calls.ts';
import type { RealmDirectory } from './realm-directory.ts';

const REDIAL_MS = 500;

/** What a gateway needs to reach the realms. */
export interface Network {
  directory: RealmDirectory;
  channelHub: ChannelHub;
}

export interface RealmListener {
  onData(bytes: Buffer): void;
  /** The realm has forgotten the player. What is heard next comes from a new connection. */
  onInterrupt(): void;
  /** The realm has closed the connection on purpose. */
  end(goodbye: Goodbye): void;
}

/** Keeps one player's channel open to whichever node holds the realm. */
export class RealmLink {
  readonly #network: Network;
  readonly #realm: string;
  readonly #hello: Hello;
  readonly #listener: RealmListener;
  #current: { channel: Channel; subjectPrefix: string } | null = null;
  #redial: NodeJS.Timeout | undefined;

  constructor(network: Network, realm: string, hello: Hello, listener: RealmListener) {
    this.#network = network;
    this.#realm = realm;
    this.#hello = hello;
    this.#listener = listener;
    network.directory.on('change', this.#follow);
    this.#follow();
  }

  send(bytes: Buffer): void {
    this.#current?.channel.send(bytes);
  }

  close(): void {
    this.#network.directory.off('change', this.#follow);
    clearTimeout(this.#redial);
    const channel = this.#current?.channel;
    this.#current = null;
    channel?.close(null);
  }

  readonly #follow = (): void => {
    const { directory, channelHub } = this.#network;
    const holder = directory.holderOf(this.#realm);
    if (this.#current && this.#current.subjectPrefix !== holder?.door) this.#current.channel.close(null);
    if (this.#current || !holder) return;
    const channel = channelHub.dial(subjectOf(holder.door, 'channels'), this.#hello);
    this.#current = { channel, subjectPrefix: holder.door };
    channel.on('data', (bytes) => this.#listener.onData(bytes));
    channel.on('close', (goodbye) => {
      if (this.#current?.channel !== channel) return;
      this.#current = null;
      if (goodbye) return this.#listener.end(goodbye);
      this.#listener.onInterrupt();
      clearTimeout(this.#redial);
      this.#redial = setTimeout(this.#follow, REDIAL_MS);
    });
  };
}
