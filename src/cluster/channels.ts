// Players' connections between a gateway and a realm. NATS may lose messages, so a channel that misses one breaks.
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Subscription } from '@nats-io/transport-node';
import type { Messaging } from './messaging.ts';

const BEAT_MS = 2500;

export interface Hello {
  protocol: 'web' | 'mu';
  /** The player's. */
  address: string;
}

/** A WebSocket's close code and reason. */
export interface Goodbye {
  code: number;
  reason: string;
}

type Body =
  | { kind: 'open'; hello: Hello }
  | { kind: 'data'; bytes: Buffer }
  | { kind: 'beat' }
  | { kind: 'close'; goodbye: Goodbye | null };

interface Envelope {
  channel: string;
  from: string;
  number: number;
  body: Body;
}

/** One player's connection. It closes with null if it broke, and the gateway then opens a new one. */
export class Channel extends EventEmitter<{ data: [Buffer]; close: [Goodbye | null] }> {
  isOpen = true;
  silentBeats = 0;
  readonly #transmit: (number: number, body: Body) => void;
  #sent = 0;
  #received: number;

  constructor(transmit: (number: number, body: Body) => void, received: number) {
    super();
    this.#transmit = transmit;
    this.#received = received;
  }

  send(bytes: Buffer): void {
    this.put({ kind: 'data', bytes });
  }

  close(goodbye: Goodbye | null): void {
    this.put({ kind: 'close', goodbye });
    this.#end(goodbye);
  }

  put(body: Body): void {
    if (this.isOpen) this.#transmit(this.#sent++, body);
  }

  take({ number, body }: Envelope): void {
    this.silentBeats = 0;
    if (body.kind === 'close') this.#end(body.goodbye);
    else if (number !== this.#received++) this.close(null);
    else if (body.kind === 'data') this.emit('data', body.bytes);
  }

  #end(goodbye: Goodbye | null): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.emit('close', goodbye);
  }
}

/** All the channels of one gateway, or of one realm. */
export class ChannelHub {
  readonly #messaging: Messaging;
  readonly #subject: string;
  readonly #channels = new Map<string, Channel>();
  readonly #subscription: Subscription;
  readonly #beating: NodeJS.Timeout;

  /** A channel breaks when nothing has come over it for `timeoutMs`. */
  constructor(
    messaging: Messaging,
    subject: string,
    timeoutMs: number,
    onCall?: (channel: Channel, hello: Hello) => void,
  ) {
    this.#messaging = messaging;
    this.#subject = subject;
    this.#subscription = messaging.listen<Envelope>(subject, (envelope) => {
      const { channel: id, from, body } = envelope;
      const channel = this.#channels.get(id);
      if (channel) channel.take(envelope);
      else if (body.kind === 'open') onCall?.(this.#add(id, from, 1), body.hello);
      else if (body.kind !== 'close') this.#add(id, from, 0).close(null);
    });
    this.#beating = setInterval(() => {
      for (const channel of this.#channels.values()) {
        if (channel.silentBeats++ * BEAT_MS >= timeoutMs) channel.close(null);
        else channel.put({ kind: 'beat' });
      }
    }, BEAT_MS);
  }

  dial(subject: string, hello: Hello): Channel {
    const channel = this.#add(randomUUID(), subject, 0);
    channel.put({ kind: 'open', hello });
    return channel;
  }

  /** Breaks every channel. */
  close(): void {
    clearInterval(this.#beating);
    this.#subscription.unsubscribe();
    for (const channel of this.#channels.values()) channel.close(null);
  }

  #add(id: string, peer: string, received: number): Channel {
    const from = this.#subject;
    const channel = new Channel(
      (number, body) => this.#messaging.send(peer, { channel: id, from, number, body } satisfies Envelope),
      received,
    );
    this.#channels.set(id, channel);
    return channel.once('close', () => this.#channels.delete(id));
  }
}
