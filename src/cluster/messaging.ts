// Values of any size over NATS, cut into pieces that fit its payload limit. Whoever may use the NATS account is
// trusted.

import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createInbox, type Msg, type NatsConnection, type Subscription } from '@nats-io/transport-node';
import { Packr } from 'msgpackr';
import { messageOf } from '../kernel/errors.ts';

/** Each piece begins with its sender, the number of its value, its own number, and how many pieces there are. */
const [SENDER_BYTES, LABEL_BYTES, HEAD_BYTES] = [8, 12, 20];
const NO_RESPONDERS = 503;
/** Values whose last pieces were lost are forgotten when there are so many. */
const MOST_UNFINISHED = 100;

const packr = new Packr({ useRecords: false });

export class NoAnswer extends Error {
  override readonly name = 'NoAnswer';
}

export class Messaging {
  readonly nats: NatsConnection;
  readonly #sender = randomBytes(SENDER_BYTES);
  readonly #unfinished = new Map<string, Buffer[]>();
  #sent = 0;

  constructor(nats: NatsConnection) {
    this.nats = nats;
  }

  /** It may be lost, but it never arrives in part, twice or out of order. */
  send(subject: string, value: unknown, reply?: string): void {
    const { nats } = this;
    if (!nats.info || nats.isClosed() || nats.isDraining()) return;
    const bytes = packr.pack(value);
    const room = nats.info.max_payload - HEAD_BYTES;
    const count = Math.ceil(bytes.length / room);
    this.#sent = (this.#sent + 1) >>> 0;
    for (let index = 0; index < count; index++) {
      const head = Buffer.concat([this.#sender], HEAD_BYTES);
      head.writeUInt32BE(this.#sent, SENDER_BYTES);
      head.writeUInt32BE(index, LABEL_BYTES);
      head.writeUInt32BE(count, LABEL_BYTES + 4);
      nats.publish(subject, Buffer.concat([head, bytes.subarray(index * room, (index + 1) * room)]), { reply });
    }
  }

  listen<Value>(subject: string, take: (value: Value, message: Msg) => void): Subscription {
    return this.nats.subscribe(subject, {
      callback: (error, message) => (error ? undefined : this.#gather(message, take)),
    });
  }

  /** An error that `answer` throws is thrown by `request` at the other end. */
  serve<Question>(subject: string, answer: (query: Question) => Promise<unknown>): Subscription {
    return this.listen<Question>(subject, (query, { reply = '' }) => {
      answer(query).then(
        (result) => this.send(reply, { result }),
        (error: unknown) => this.send(reply, { fault: messageOf(error) }),
      );
    });
  }

  request<Result>(subject: string, query: unknown, timeoutMs: number): Promise<Result> {
    return new Promise((resolve, reject) => {
      const settle = (reply: { result: Result } | { fault: string } | Error): void => {
        clearTimeout(timer);
        subscription.unsubscribe();
        if (reply instanceof Error) reject(reply);
        else if ('fault' in reply) reject(new Error(reply.fault));
        else resolve(reply.result);
      };
      const inbox = createInbox();
      const subscription = this.nats.subscribe(inbox, {
        callback: (error, message) => {
          if (error || message.headers?.code === NO_RESPONDERS) settle(new NoAnswer('nobody is listening'));
          else this.#gather(message, settle);
        },
      });
      const timer = setTimeout(() => settle(new NoAnswer(`there was no answer in ${timeoutMs / 1000} s`)), timeoutMs);
      this.send(subject, query, inbox);
    });
  }

  /** What has been sent goes out first, if NATS is there. */
  async close(): Promise<void> {
    const flushed = this.nats.flush().catch(() => undefined);
    await Promise.race([flushed, sleep(1000, undefined, { ref: false })]);
    await this.nats.close();
  }

  #gather<Value>(message: Msg, take: (value: Value, message: Msg) => void): void {
    const piece = Buffer.from(message.data.buffer, message.data.byteOffset, message.data.length);
    if (piece.length <= HEAD_BYTES) return;
    const label = piece.toString('latin1', 0, LABEL_BYTES);
    const pieces = this.#unfinished.get(label) ?? [];
    this.#unfinished.delete(label);
    if (piece.readUInt32BE(LABEL_BYTES) !== pieces.length) return;
    if (pieces.push(piece.subarray(HEAD_BYTES)) === piece.readUInt32BE(LABEL_BYTES + 4)) {
      take(packr.unpack(Buffer.concat(pieces)), message);
      return;
    }
    this.#unfinished.set(label, pieces);
    const [oldest = ''] = this.#unfinished.keys();
    if (this.#unfinished.size > MOST_UNFINISHED) this.#unfinished.delete(oldest);
  }
}
