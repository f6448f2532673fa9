import { logCauseOf } from '../../play/database-failure.ts';
import type { Log } from '../../play/host.ts';
import { type Rate, TokenBucket } from '../../play/limits/token-bucket.ts';
import { type Client, MOST_UNSENT_BYTES, type SessionManager } from '../../play/sessions/session-manager.ts';
import type { Departure } from '../../play/views/player-view.ts';
import type { Wording } from '../../protocol/typed/wording.ts';
import { Rejection, rejectionOf } from '../../protocol/typed/words.ts';
import type { ClientMessage } from '../../protocol/wire/client-messages.ts';
import type { WireMessage } from '../../protocol/wire/deltas.ts';
import { decode, encode, refusalMessage, welcomeMessage } from './messages.ts';
import { Session } from './session.ts';

export const MAX_MESSAGE_BYTES = 8192;
const MESSAGE_RATE: Rate = { burst: 60, perSecond: 30 };
/** Beyond this, messages are no longer even refused. */
export const FLOOD_RATE: Rate = { burst: 600, perSecond: 100 };
const MOST_UNANSWERED = 100;

export const NORMAL_CLOSURE = 1000;
const GOING_AWAY = 1001;
export const POLICY_VIOLATION = 1008;

/** As much of a WebSocket as is used, so that a gateway's channel can stand in for one. */
export interface PlayerSocket {
  readonly readyState: number;
  readonly OPEN: number;
  readonly bufferedAmount: number;
  on(event: 'message', listener: (bytes: Buffer, isBinary: boolean) => void): unknown;
  on(event: 'ping' | 'pong' | 'close', listener: () => void): unknown;
  send(bytes: Buffer): void;
  ping(): void;
  close(code: number, reason: string): void;
  terminate(): void;
}

/** One socket: its limits, and a reply to each message. */
class Connection implements Client {
  readonly #session: Session;
  readonly #socket: PlayerSocket;
  readonly #log: Log;
  readonly #rateLimit = new TokenBucket(MESSAGE_RATE);
  readonly #floodLimit = new TokenBucket(FLOOD_RATE);
  #unanswered = 0;
  #responsive = true;
  #ended: Promise<void> | null = null;

  constructor(socket: PlayerSocket, sessionManager: SessionManager, address: string) {
    this.#socket = socket;
    this.#log = sessionManager.host.log;
    this.#session = new Session(sessionManager, address, (message) => this.#send(message));
    socket.on('message', (bytes: Buffer, isBinary: boolean) => this.#receive(bytes, isBinary));
    // Each ping is answered, so pings too could fill memory for a client that does not read.
    socket.on('ping', () => {
      if (!this.#floodLimit.take(performance.now()) || socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
    });
    socket.on('pong', () => {
      this.#responsive = true;
    });
    this.#send(welcomeMessage(sessionManager.host.realm.engine));
  }

  get playerSession(): Client['playerSession'] {
    return this.#session.playerSession;
  }

  dismiss(why: Rejection): void {
    this.#session.playerSession.replaceIdentity(null);
    this.notify(why);
    void this.close('logged-out', NORMAL_CLOSURE);
  }

  notify(notice: Rejection | Wording): void {
    this.#session.notify(notice);
  }

  async expel(why: Rejection): Promise<void> {
    await this.#session.playerSession.expel();
    this.notify(why);
  }

  /** Drops a peer that has not answered since the last time. */
  probe(): void {
    if (this.#responsive) this.#socket.ping();
    else this.#socket.terminate();
    this.#responsive = false;
  }

  close(reason: Departure, code = GOING_AWAY, words = ''): Promise<void> {
    this.#ended ??= this.#session.playerSession
      .end(reason)
      .catch((error: unknown) => this.#log.error({ err: error }, 'A character could not be logged out.'))
      .then(() => this.#socket.close(code, words));
    return this.#ended;
  }

  #send(message: WireMessage): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    if (this.#socket.bufferedAmount > MOST_UNSENT_BYTES) this.#socket.terminate();
    else this.#socket.send(encode(message));
  }

  #refuse(request: number | null, rejection: Rejection): void {
    this.#send(refusalMessage(request, rejection));
  }

  #receive(bytes: Buffer, isBinary: boolean): void {
    if (this.#ended) return;
    const now = performance.now();
    if (!this.#floodLimit.take(now)) {
      void this.close('logged-out', POLICY_VIOLATION, 'Too many messages.');
      return;
    }
    const message = decode(bytes, isBinary);
    if (message.type === 'unreadable') {
      this.#refuse(message.request, new Rejection('bad-message', message.cause, message.wording));
    } else if (this.#unanswered >= MOST_UNANSWERED || !this.#rateLimit.take(now)) {
      this.#refuse(message.request, rejectionOf('too-fast'));
    } else {
      void this.#answer(message);
    }
  }

  async #answer(message: ClientMessage): Promise<void> {
    const { request, type } = message;
    this.#unanswered++;
    try {
      const text = await this.#session.handle(message);
      this.#send({ type: 'reply', request, ok: true, ...(text === undefined ? {} : { text }) });
    } catch (error) {
      logCauseOf(error, this.#log);
      if (error instanceof Rejection) return this.#refuse(request, error);
      this.#log.error({ err: error, type }, "A player's message could not be handled.");
      this.#refuse(request, new Rejection('server-error', 'The server could not do that.'));
    } finally {
      this.#unanswered--;
    }
  }
}

export function acceptSocket(sessionManager: SessionManager, socket: PlayerSocket, address: string): void {
  const refusal = sessionManager.refusalFor(address);
  if (refusal) {
    socket.close(sessionManager.isClosed ? GOING_AWAY : POLICY_VIOLATION, refusal);
    return;
  }
  const connection = new Connection(socket, sessionManager, address);
  sessionManager.add(address, connection);
  socket.on('close', () => connection.close('asked').then(() => sessionManager.remove(address, connection)));
}
