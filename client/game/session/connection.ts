import { signal } from '@preact/signals';
import { Packr } from 'msgpackr';
import type { ClientMessage, ServerMessage } from '../../../src/protocol/wire.ts';
import { TEXT } from '../text.ts';

type Unnumbered<Message> = Message extends unknown ? Omit<Message, 'request'> : never;
export type Request = Unnumbered<ClientMessage>;
export type Reply = Extract<ServerMessage, { type: 'reply' }>;
export type News = Exclude<ServerMessage, Reply>;
export type Send = (request: Request) => Promise<Reply>;

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 3000;
const DISCONNECTED: Reply = {
  type: 'reply',
  request: null,
  ok: false,
  error: 'disconnected',
  message: TEXT.connection.down,
};

const packr = new Packr({ useRecords: false });

/** A socket that comes back by itself, and pairs each request with its reply. */
export class Connection {
  readonly open = signal(false);
  readonly #url: string;
  readonly #onNews: (news: News) => void;
  readonly #awaited = new Map<number, (reply: Reply) => void>();
  #socket: WebSocket;
  #nextRequest = 0;
  #retryMs = FIRST_RETRY_MS;

  constructor(url: string, onNews: (news: News) => void) {
    this.#url = url;
    this.#onNews = onNews;
    this.#socket = this.#dial();
  }

  /** Never rejects: a lost connection is a refusal like any other. */
  readonly send: Send = (request) => {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(DISCONNECTED);
    const number = this.#nextRequest++;
    this.#socket.send(Uint8Array.from(packr.pack({ ...request, request: number })));
    return new Promise((resolve) => this.#awaited.set(number, resolve));
  };

  /** Starts over on a new socket, which the server does not know. */
  redial(): void {
    this.#socket.close();
  }

  #dial(): WebSocket {
    const socket = new WebSocket(this.#url);
    socket.binaryType = 'arraybuffer';
    socket.onopen = (): void => {
      this.#retryMs = FIRST_RETRY_MS;
      this.open.value = true;
    };
    socket.onmessage = (event: MessageEvent<ArrayBuffer>): void =>
      this.#receive(packr.unpack(new Uint8Array(event.data)));
    socket.onclose = (): void => this.#retry();
    return socket;
  }

  #receive(message: ServerMessage): void {
    if (message.type !== 'reply') {
      this.#onNews(message);
    } else if (message.request !== null) {
      this.#awaited.get(message.request)?.(message);
      this.#awaited.delete(message.request);
    }
  }

  #retry(): void {
    this.open.value = false;
    for (const resolve of this.#awaited.values()) resolve(DISCONNECTED);
    this.#awaited.clear();
    setTimeout(() => {
      this.#socket = this.#dial();
    }, this.#retryMs);
    this.#retryMs = Math.min(LONGEST_RETRY_MS, this.#retryMs * 2);
  }
}
