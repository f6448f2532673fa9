import type { WebSocket } from '@fastify/websocket';
import { Packr } from 'msgpackr';
import { z } from 'zod';
import type { Goodbye } from '../../../cluster/channels.ts';
import type { Language } from '../../../content/schema/common.ts';
import { TokenBucket } from '../../../play/limits/token-bucket.ts';
import { MOST_UNSENT_BYTES } from '../../../play/sessions/session-manager.ts';
import type { ClientMessage } from '../../../protocol/wire/client-messages.ts';
import type { WireMessage } from '../../../protocol/wire/deltas.ts';
import { FLOOD_RATE, POLICY_VIOLATION } from '../../../web/play/connection.ts';
import { decode, encode } from '../../../web/play/messages.ts';
import { type Network, RealmLink, type RealmListener } from './realm-link.ts';

const PROBE_MS = 30_000;
export const TRY_AGAIN_LATER = 1013;
/** Numbers the gateway's own requests. While it waits for them, it passes on none of the client's. */
const OWN_REQUEST = 0;
const AWAY = 'The realm is moving to another machine. One moment.';
const CUT_OFF = 'The realm moved to another machine before it answered. That may or may not have been done.';

const packr = new Packr({ useRecords: false });
/** The first delta on a map holds the whole of `self`. */
const wholeSelf = z.tuple([z.object({ id: z.number() })]);

/**
 * Relays one browser's messages. It notes the login and the character, so that it can restore them when the realm moves
 * to another node.
 */
export class BrowserRelay implements RealmListener {
  readonly #socket: WebSocket;
  readonly #realmLink: RealmLink;
  readonly #floodLimit = new TokenBucket(FLOOD_RATE);
  readonly #unanswered = new Set<number>();
  #isGreeted = false;
  #isThrough = false;
  #ownRequests = 0;
  #token: string | null = null;
  #language: Language | null = null;
  #character: number | null = null;
  /** The tick from which the browser has had the character. */
  #since: number | undefined;

  constructor(socket: WebSocket, network: Network, realm: string, address: string) {
    this.#socket = socket;
    this.#realmLink = new RealmLink(network, realm, { protocol: 'web', address }, this);
    let isResponsive = true;
    const probing = setInterval(() => {
      if (isResponsive) socket.ping();
      else socket.terminate();
      isResponsive = false;
    }, PROBE_MS);
    socket.on('pong', () => {
      isResponsive = true;
    });
    socket.on('ping', () => this.#isFlooding());
    socket.on('message', (bytes: Buffer, isBinary: boolean) => this.#pass(bytes, isBinary));
    socket.on('close', () => {
      clearInterval(probing);
      this.#realmLink.close();
    });
  }

  onData(bytes: Buffer): void {
    const message: WireMessage = packr.unpack(bytes);
    if (message.type === 'welcome' && this.#isGreeted) this.#comeBack();
    else if (message.type === 'reply' && message.request !== null && !this.#isThrough) this.#takeOwnReply(message.ok);
    else {
      this.#overhear(message);
      this.#show(bytes);
    }
  }

  onInterrupt(): void {
    this.#isThrough = false;
    for (const request of this.#unanswered) this.#refuse(request, 'moving', CUT_OFF);
    this.#unanswered.clear();
  }

  end({ code, reason }: Goodbye): void {
    this.#realmLink.close();
    this.#socket.close(code, reason);
  }

  #overhear(message: WireMessage): void {
    if (message.type === 'welcome') [this.#isGreeted, this.#isThrough] = [true, true];
    else if (message.type === 'reply') this.#unanswered.delete(message.request ?? -1);
    else if (message.type === 'account') this.#token = message.token;
    else if (message.type === 'left') [this.#character, this.#since] = [null, undefined];
    else if (message.type === 'delta' && Array.isArray(message.self)) {
      this.#character = wholeSelf.parse(message.self)[0].id;
      this.#since ??= message.tick;
    }
  }

  #comeBack(): void {
    const [request, token, language, character] = [OWN_REQUEST, this.#token, this.#language, this.#character];
    const messages: ClientMessage[] = [];
    if (language !== null) messages.push({ type: 'language', request, language });
    if (token !== null) messages.push({ type: 'resume', request, token });
    if (token !== null && character !== null) messages.push({ type: 'enter', request, character, since: this.#since });
    this.#ownRequests = messages.length;
    this.#isThrough = messages.length === 0;
    for (const message of messages) this.#realmLink.send(packr.pack(message));
  }

  /** If restoring fails, the socket is closed. The browser then reconnects by itself, and is told the cause. */
  #takeOwnReply(ok: boolean): void {
    if (!ok) this.end({ code: TRY_AGAIN_LATER, reason: 'Connect again.' });
    else this.#isThrough = --this.#ownRequests === 0;
  }

  #isFlooding(): boolean {
    if (this.#floodLimit.take(performance.now())) return false;
    this.end({ code: POLICY_VIOLATION, reason: 'Too many messages.' });
    return true;
  }

  #pass(bytes: Buffer, isBinary: boolean): void {
    if (this.#isFlooding()) return;
    const message = decode(bytes, isBinary);
    if (message.type === 'language') this.#language = message.language;
    if (message.type === 'unreadable') this.#refuse(message.request, 'bad-message', message.cause);
    else if (!this.#isThrough) this.#refuse(message.request, 'moving', AWAY);
    else {
      if (message.type === 'logout') this.#token = null;
      if (message.type === 'enter' || message.type === 'create')
        this.#since = 'since' in message ? message.since : undefined;
      this.#unanswered.add(message.request);
      this.#realmLink.send(bytes);
    }
  }

  #refuse(request: number | null, error: string, message: string): void {
    this.#show(encode({ type: 'reply', request, ok: false, error, message }));
  }

  #show(bytes: Buffer): void {
    if (this.#socket.bufferedAmount > MOST_UNSENT_BYTES) this.#socket.terminate();
    else if (this.#socket.readyState === this.#socket.OPEN) this.#socket.send(bytes);
  }
}
