import { EventEmitter } from 'node:events';
import { Packr } from 'msgpackr';
import { WebSocket } from 'ws';
import { messageOf } from '../kernel/errors.ts';
import { nameKey } from '../kernel/names.ts';
import type { Command } from '../protocol/commands.ts';
import type { GameEvent } from '../protocol/events.ts';
import type { Answer } from '../protocol/refusals.ts';
import { REPORT_IN_FULL } from '../protocol/typed/report.ts';
import { Rejection } from '../protocol/typed/words.ts';
import type { CharacterView, EntityView, SelfView } from '../protocol/views.ts';
import type { ClientMessage } from '../protocol/wire/client-messages.ts';
import { FrameReader } from '../protocol/wire/deltas.ts';
import type { CharacterChoice, MapView, ServerMessage } from '../protocol/wire/messages.ts';

type MessageOf<Type> = Extract<ServerMessage, { type: Type }>;
type Unnumbered<Message> = Message extends unknown ? Omit<Message, 'request'> : never;

export type Frame = MessageOf<'frame'>;

export interface NewCharacter {
  name: string;
  faction: string;
  class: string;
  profession?: string;
  /** Starts at the highest level, if the realm allows it. */
  veteran?: boolean;
}

interface ClientEvents {
  /** Once a tick, after the client's own fields have been brought up to date. */
  frame: [Frame];
  event: [GameEvent];
  /** Every message, frames too. */
  message: [ServerMessage];
  close: [];
}

const packr = new Packr({ useRecords: false });
const DISCONNECTED = { ok: false, error: 'disconnected', message: 'The connection is closed.' } as const;

/** One connection to a realm's players' socket. Methods that log in or enter reject with a `Rejection` if refused. */
export class RealmClient extends EventEmitter<ClientEvents> {
  /** The account's, once it is logged in. */
  characters: CharacterChoice[] = [];
  /** Logs in again without the password. */
  token: string | null = null;
  tick = 0;
  map: MapView | null = null;
  /** What only its character knows. */
  self: SelfView | null = null;
  /** All that is in view, by id. */
  readonly entities = new Map<number, EntityView>();
  /** The realm's classes, items, quests and so on, and the names of its maps. */
  welcome: MessageOf<'welcome'> | null = null;
  bytesReceived = 0;
  readonly #socket: WebSocket;
  readonly #awaited = new Map<number, (answer: Answer) => void>();
  #nextRequest = 0;

  private constructor(socket: WebSocket) {
    super();
    const frames = new FrameReader();
    this.#socket = socket;
    socket.on('message', (bytes: Buffer) => {
      this.bytesReceived += bytes.length;
      this.#receive(frames.read(packr.unpack(bytes)));
    });
    socket.on('close', () => {
      for (const resolve of this.#awaited.values()) resolve(DISCONNECTED);
      this.emit('close');
    });
  }

  /** `url` is the realm's address as a browser has it, with `?realm=NAME` to choose among a gateway's. */
  static connect(url: string): Promise<RealmClient> {
    const address = new URL(url);
    address.protocol = address.protocol.replace('http', 'ws');
    address.pathname = '/play';
    const socket = new WebSocket(address);
    const client = new RealmClient(socket);
    return new Promise((resolve, reject) => {
      const fail = (cause: string): void => reject(new Error(`No realm answers at ${url}: ${cause}`));
      client.once('message', () => resolve(client));
      socket.on('error', (error) => fail(messageOf(error)));
      socket.once('close', (code, reason) => fail(reason.toString() || `it closed the socket with ${code}`));
    });
  }

  /** Its character, as others see it. */
  get me(): CharacterView | undefined {
    const me = this.entities.get(this.self?.id ?? 0);
    return me?.kind === 'character' ? me : undefined;
  }

  register(account: string, password: string): Promise<void> {
    return this.#demand({ type: 'register', account, password });
  }

  logIn(account: string, password: string): Promise<void> {
    return this.#demand({ type: 'login', account, password });
  }

  resume(token: string): Promise<void> {
    return this.#demand({ type: 'resume', token });
  }

  /** Makes a character, and enters the world with it. */
  async create({ profession = '', ...character }: NewCharacter): Promise<void> {
    await this.#demand({ type: 'create', profession, ...character });
    await this.until(() => this.me);
  }

  async enter(name: string): Promise<void> {
    const chosen = this.characters.find((character) => nameKey(character.name) === nameKey(name));
    if (!chosen) throw new Rejection('unknown-character', `The account has no character "${name}".`);
    await this.#demand({ type: 'enter', character: chosen.id });
    await this.until(() => this.me?.id === chosen.id);
  }

  send(command: Command): Promise<Answer> {
    return this.#ask({ type: 'command', command });
  }

  /** As in the chat box: words to say, or a line such as `/wave Bo`. */
  type(text: string): Promise<Answer> {
    return this.#ask({ type: 'typed', text });
  }

  /** Hands the game masters what that person has lately said to this character. */
  report(name: string): Promise<Answer> {
    return this.type(`${REPORT_IN_FULL} ${name}`);
  }

  /** Gives what `look` returns as soon as that is truthy. It is asked now, and after each frame. */
  until<T>(look: () => T, seconds = 30): Promise<NonNullable<T>> {
    return new Promise((resolve, reject) => {
      const finish = (): void => {
        clearTimeout(timer);
        this.off('frame', check).off('close', closed);
      };
      const fail = (error: unknown): void => {
        finish();
        reject(error);
      };
      const closed = (): void => fail(new Error(DISCONNECTED.message));
      const check = (): void => {
        try {
          const found = look();
          if (!found) return;
          finish();
          resolve(found);
        } catch (error) {
          fail(error);
        }
      };
      const timer = setTimeout(() => fail(new Error(`It did not happen in ${seconds} s: ${look}`)), seconds * 1000);
      this.on('frame', check).on('close', closed);
      check();
    });
  }

  /** Its character leaves the world. */
  close(): void {
    this.#socket.close();
  }

  #ask(message: Unnumbered<ClientMessage>): Promise<Answer> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(DISCONNECTED);
    const request = this.#nextRequest++;
    this.#socket.send(packr.pack({ ...message, request }));
    return new Promise((resolve) => this.#awaited.set(request, resolve));
  }

  async #demand(message: Unnumbered<ClientMessage>): Promise<void> {
    const answer = await this.#ask(message);
    if (!answer.ok) throw new Rejection(answer.error, answer.message);
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'reply' && message.request !== null) {
      const { type: _type, request, ...answer } = message;
      this.#awaited.get(request)?.(answer);
      this.#awaited.delete(request);
    } else if (message.type === 'welcome') this.welcome = message;
    else if (message.type === 'account') {
      this.characters = message.characters;
      this.token = message.token;
    } else if (message.type === 'map' || message.type === 'left') {
      this.map = message.type === 'map' ? message.map : null;
      this.entities.clear();
    } else if (message.type === 'frame') this.#show(message);
    this.emit('message', message);
  }

  #show(frame: Frame): void {
    this.tick = frame.tick;
    this.self = frame.self ?? this.self;

    for (const id of frame.gone) this.entities.delete(id);
    for (const entity of frame.entities) this.entities.set(entity.id, entity);
    for (const event of frame.events) this.emit('event', event);
    this.emit('frame', frame);
  }
}
