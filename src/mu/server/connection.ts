import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../../play/host.ts';
import { type Rate, TokenBucket } from '../../play/limits/token-bucket.ts';
import { MOST_UNSENT_BYTES } from '../../play/sessions/session-manager.ts';
import type { Cipher } from '../wire/ciphers.ts';
import type { Dialect } from '../wire/dialect.ts';
import { ORIGINAL } from '../wire/dialect.ts';
import type { Draft, Fields, Values } from '../wire/fields.ts';
import { Framer } from '../wire/framing.ts';
import { isOf, type Layout, read, write } from '../wire/layout.ts';
import { Malformed } from '../wire/malformed.ts';

const LONGEST_PACKET = 8192;
/** A faster client is read more slowly. */
const PACKET_RATE: Rate = { burst: 600, perSecond: 60 };
/** How long a peer may take to read what it was last sent. */
const GOODBYE_MS = 500;

export type Send = <F extends Fields>(layout: Layout<F>, values: Draft<F>) => void;

export interface PacketHandler {
  layout: Layout;
  /** The next packet waits for a promise that this returns. */
  handle(packet: Buffer): void | Promise<void>;
}

export function on<F extends Fields>(
  layout: Layout<F>,
  handle: (values: Values<F>) => void | Promise<void>,
): PacketHandler {
  return { layout, handle: (packet) => handle(read(layout, packet)) };
}

/** One socket, as packets. */
export class MuConnection {
  readonly address: string;
  /** A client names its own as it logs in, before any packet that differs. */
  dialect: Dialect = ORIGINAL;
  readonly #socket: Duplex;
  readonly #cipher: Cipher;
  readonly #log: Log;
  readonly #rateLimit = new TokenBucket(PACKET_RATE);

  constructor(socket: Duplex, address: string, cipher: Cipher, log: Log) {
    this.address = address;
    this.#socket = socket;
    this.#cipher = cipher;
    this.#log = log;
    // A peer that goes away is no fault, and `serve` sees the end of the stream.
    socket.on('error', () => undefined);
  }

  readonly send: Send = (layout, values) => this.pass(write(this.dialect.layoutOf(layout), values));

  /** A packet that has been written already. */
  pass(packet: Buffer): void {
    const socket = this.#socket;
    if (!socket.writable) return;
    if (socket.writableLength > MOST_UNSENT_BYTES) {
      this.drop('it has stopped reading');
      return;
    }
    if (socket.writableCorked === 0) {
      socket.cork();
      process.nextTick(() => socket.uncork());
    }
    socket.write(this.#cipher.seal(packet));
  }

  /** Hands each packet to its handler, or skips it if there is none, until the socket closes. Never rejects. */
  serve(handlers: () => readonly PacketHandler[]): Promise<void> {
    return this.read((packet) =>
      this.#dispatch(
        packet,
        handlers().find(({ layout }) => isOf(layout, packet)),
      ),
    );
  }

  /** Like `serve`, but gives every packet to one function. */
  async read(take: (packet: Buffer) => void | Promise<void>): Promise<void> {
    const framer = new Framer(LONGEST_PACKET);
    try {
      for await (const chunk of this.#chunks()) {
        for (const sealed of framer.take(chunk)) {
          while (!this.#rateLimit.take(performance.now())) await sleep(1000 / PACKET_RATE.perSecond);
          if (!this.#socket.writable) return;
          await take(this.#cipher.open(sealed));
        }
      }
    } catch (error) {
      if (error instanceof Malformed) this.drop(error.message);
      else this.fail(error);
    } finally {
      this.close();
    }
  }

  close(): void {
    this.#socket.end();
    setTimeout(() => this.#socket.destroy(), GOODBYE_MS).unref();
  }

  drop(reason: string): void {
    this.#log.warn({ address: this.address, reason }, 'A MU connection was closed.');
    this.#socket.destroy();
  }

  fail(error: unknown): void {
    this.#log.error({ err: error, address: this.address }, 'A MU packet could not be handled.');
    this.#socket.destroy();
  }

  async *#chunks(): AsyncGenerator<Buffer> {
    try {
      yield* this.#socket.iterator({ destroyOnReturn: false });
    } catch {
      // A reset ends the stream as a close does.
    }
  }

  async #dispatch(packet: Buffer, handler: PacketHandler | undefined): Promise<void> {
    try {
      await handler?.handle(packet);
    } catch (error) {
      throw error instanceof Malformed ? new Malformed(`${handler?.layout.head}: ${error.message}`) : error;
    }
  }
}
