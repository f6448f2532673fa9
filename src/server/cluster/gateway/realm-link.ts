import type { Channel, ChannelHub, Goodbye, Hello } from '../../../cluster/channels.ts';
import { subjectOf } from '../../../cluster/realm-calls.ts';
import type { Directory } from './directory.ts';

const REDIAL_MS = 500;

/** The way to the realms. */
export interface Network {
  directory: Directory;
  channelHub: ChannelHub;
}

export interface Rider {
  hear(bytes: Buffer): void;
  /** The realm has forgotten the player. What is heard next comes from a new connection. */
  interrupt(): void;
  /** The realm has closed the connection on purpose. */
  end(goodbye: Goodbye): void;
}

/** Keeps one player's channel open to whichever node holds the realm. */
export class RealmLink {
  readonly #network: Network;
  readonly #realm: string;
  readonly #hello: Hello;
  readonly #rider: Rider;
  #line: { channel: Channel; door: string } | null = null;
  #redial: NodeJS.Timeout | undefined;

  constructor(network: Network, realm: string, hello: Hello, rider: Rider) {
    this.#network = network;
    this.#realm = realm;
    this.#hello = hello;
    this.#rider = rider;
    network.directory.on('change', this.#follow);
    this.#follow();
  }

  send(bytes: Buffer): void {
    this.#line?.channel.send(bytes);
  }

  close(): void {
    this.#network.directory.off('change', this.#follow);
    clearTimeout(this.#redial);
    const channel = this.#line?.channel;
    this.#line = null;
    channel?.close(null);
  }

  readonly #follow = (): void => {
    const { directory, channelHub } = this.#network;
    const holder = directory.holderOf(this.#realm);
    if (this.#line && this.#line.door !== holder?.door) this.#line.channel.close(null);
    if (this.#line || !holder) return;
    const channel = channelHub.dial(subjectOf(holder, 'channels'), this.#hello);
    this.#line = { channel, door: holder.door };
    channel.on('data', (bytes) => this.#rider.hear(bytes));
    channel.on('close', (goodbye) => {
      if (this.#line?.channel !== channel) return;
      this.#line = null;
      if (goodbye) return this.#rider.end(goodbye);
      this.#rider.interrupt();
      clearTimeout(this.#redial);
      this.#redial = setTimeout(this.#follow, REDIAL_MS);
    });
  };
}
