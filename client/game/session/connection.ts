import { signal } from '@preact/signals';
import { Packr } from 'msgpackr';
import type { ClientMessage } from '../../../src/protocol/wire/client-messages.ts';
import { FrameReader } from '../../../src/protocol/wire/deltas.ts';
import type { ServerMessage } from '../../../src/protocol/wire/messages.ts';
import { TEXT } from '../text/text.ts';

type Unnumbered<Message> = Message extends unknown ? Omit<Message, 'request'> : never;
type Answer = Extract<ServerMessage, { type: 'people' | 'card' | 'market' | 'chronicle' | 'battle' }>;
export type Request = Unnumbered<ClientMessage>;
/** The reply to a question carries the message that answered it. */
export type Reply = Extract<ServerMessage, { type: 'reply' }> & { answer?: Answer };
/** A reply to no request is a notice, as of a pause or a ban. */
export type Notification = Exclude<ServerMessage, Answer>;
export type Send = (request: Request) => Promise<Reply>;

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;
/** A dead line does not always close. After so many silent beats it is probed, and then given up. */
const SILENCE = { beatMs: 2500, probeAt: 2, giveUpAt: 5 };

const packr = new Packr({ useRecords: false });

function disconnected(): Reply {
  return { type: 'reply', request: null, ok: false, error: 'disconnected', message: TEXT.connection.down };
}

/** A socket that comes back by itself, and pairs each request with its reply. */
export class Connection {
  readonly open = signal(false);
  readonly #url: string;
  readonly #onNotification: (notification: Notification) => void;
  readonly #awaited = new Map<number, { resolve: (reply: Reply) => void; answer?: Answer }>();
  #socket: WebSocket;
  #nextRequest = 0;
  #retryMs = FIRST_RETRY_MS;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #silentBeats = 0;

  /** `probe` sends something harmless that the server replies to. */
  constructor(url: string, onNotification: (notification: Notification) => void, probe: () => void) {
    this.#url = url;
    this.#onNotification = onNotification;
    this.#socket = this.#dial();
    setInterval(() => {
      if (!this.open.value) return;
      this.#silentBeats++;
      if (this.#silentBeats === SILENCE.probeAt) probe();
      else if (this.#silentBeats === SILENCE.giveUpAt) this.redial();
    }, SILENCE.beatMs);
  }

  /** Never rejects: a lost connection is a refusal like any other. */
  readonly send: Send = (request) => {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(disconnected());
    const number = this.#nextRequest++;
    this.#socket.send(Uint8Array.from(packr.pack({ ...request, request: number })));
    return new Promise((resolve) => this.#awaited.set(number, { resolve }));
  };

  /** Starts over on a new socket, which the server does not know. */
  redial(): void {
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.open.value = false;
    for (const { resolve } of this.#awaited.values()) resolve(disconnected());
    this.#awaited.clear();
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => {
      this.#socket = this.#dial();
    }, this.#retryMs);
    this.#retryMs = Math.min(LONGEST_RETRY_MS, this.#retryMs * 2);
  }

  #dial(): WebSocket {
    const socket = new WebSocket(this.#url);
    const frames = new FrameReader();
    socket.binaryType = 'arraybuffer';
    socket.onopen = (): void => {
      this.#silentBeats = 0;
      this.open.value = true;
    };
    socket.onmessage = (event: MessageEvent<ArrayBuffer>): void =>
      this.#receive(frames.read(packr.unpack(new Uint8Array(event.data))));
    socket.onclose = (): void => this.redial();
    return socket;
  }

  #receive(message: ServerMessage): void {
    this.#silentBeats = 0;
    // A full server accepts a socket and closes it, so only a greeting shortens the pauses again.
    if (message.type === 'welcome') this.#retryMs = FIRST_RETRY_MS;
    if (
      message.type === 'people' ||
      message.type === 'card' ||
      message.type === 'market' ||
      message.type === 'chronicle' ||
      message.type === 'battle'
    ) {
      const awaited = this.#awaited.get(message.request);
      if (awaited) awaited.answer = message;
    } else if (message.type === 'reply' && message.request !== null) {
      const awaited = this.#awaited.get(message.request);
      awaited?.resolve({ ...message, answer: awaited.answer });
      this.#awaited.delete(message.request);
    } else {
      this.#onNotification(message);
    }
  }
}
