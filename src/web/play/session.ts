import { type Language, MAX_LEVEL } from '../../content/schema/common.ts';
import type { Resident } from '../../engine/api.ts';
import type { ClientMessage, ServerMessage } from '../../protocol/wire.ts';
import { Rejection } from '../../protocol/words.ts';
import type { Login, PlayHost } from '../host.ts';
import { realmIsPaused, runTyped, sendCommand } from './chat-box.ts';
import { answerTo } from './questions.ts';
import type { Departure, Player } from './seat.ts';
import type { Seating } from './seating.ts';

export const CHARACTERS_PER_ACCOUNT = 10;

const NOVICE = { level: 1, zen: 0 };
/** Enough for a flying mount and supplies. */
const VETERAN = { level: MAX_LEVEL, zen: 20_000 };

export interface Peer {
  send(message: ServerMessage): void;
  /** Passwords are slow to check and can be guessed, so each address may try only so many. */
  mayTryPassword(): boolean;
}

type MessageOf<Type> = Extract<ClientMessage, { type: Type }>;
type PlayMessage = MessageOf<'command' | 'typed' | 'who' | 'card'>;

function isForPlay(message: ClientMessage): message is PlayMessage {
  return ['command', 'typed', 'who', 'card'].includes(message.type);
}

/** One connection's way from logging in to playing. */
export class Session implements Player {
  language: Language;
  readonly #host: PlayHost;
  readonly #seating: Seating;
  readonly #peer: Peer;
  #login: Login | null = null;
  #character: number | null = null;
  /** Messages take effect in the order in which they came, though some take a while. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(host: PlayHost, seating: Seating, peer: Peer) {
    this.#host = host;
    this.#seating = seating;
    this.#peer = peer;
    this.language = host.realm.engine.settings.language;
  }

  get account(): string | null {
    return this.#login?.account ?? null;
  }

  /** Gives the text of the reply, if it has any, or rejects with a `Rejection`. */
  async handle(message: ClientMessage): Promise<string | undefined> {
    // A command holds up nothing after it, or a player could send only one in each round trip to the zone.
    if (isForPlay(message)) return this.#turn.then(() => this.#play(message));
    await this.#inTurn(() => this.#change(message));
    return undefined;
  }

  end(reason: Departure): Promise<void> {
    return this.#inTurn(() => this.#leave(reason));
  }

  /** Takes the character out of the world, and says why. */
  async expel(why: Rejection): Promise<void> {
    await this.end('logged-out');
    this.notify(why);
  }

  /** A notice is a reply that nobody asked for. */
  notify(notice: Rejection | string): void {
    if (typeof notice === 'string') this.send({ type: 'reply', request: null, ok: true, text: notice });
    else this.send({ type: 'reply', request: null, ok: false, error: notice.code, message: notice.message });
  }

  send(message: ServerMessage): void {
    this.#peer.send(message);
  }

  seated(character: number): void {
    this.#character = character;
  }

  unseated(reason: Departure): void {
    this.#character = null;
    this.#sendAccount();
    this.send({ type: 'left', reason });
  }

  #inTurn(change: () => Promise<void>): Promise<void> {
    const done = this.#turn.then(change);
    this.#turn = done.catch(() => undefined);
    return done;
  }

  async #play(message: PlayMessage): Promise<string | undefined> {
    const character = this.#character;
    if (character === null) throw new Rejection('not-playing', 'Enter the world first.');
    const typist = { ...this.#requireLogin(), character };
    if (message.type === 'typed') return runTyped(this.#host, typist, message.text);
    if (message.type === 'command') await sendCommand(this.#host, typist, message.command);
    else this.send(answerTo(this.#host.realm.engine, character, message));
    return undefined;
  }

  async #change(message: Exclude<ClientMessage, PlayMessage>): Promise<void> {
    const { accounts } = this.#host;
    switch (message.type) {
      case 'register':
        return this.#logIn(await this.#withPassword(() => accounts.register(message.account, message.password)));
      case 'login':
        return this.#logIn(await this.#withPassword(() => accounts.logIn(message.account, message.password)));
      case 'resume':
        return this.#logIn(await accounts.resume(message.token));
      case 'language':
        this.language = message.language;
        return;
      case 'create':
        return this.#enter(await this.#create(message));
      case 'enter':
        return this.#enter(message.character);
      case 'leave':
        return this.#leave('asked');
    }
  }

  #withPassword(attempt: () => Promise<Login>): Promise<Login> {
    if (!this.#peer.mayTryPassword()) throw new Rejection('too-fast', 'Too many attempts. Wait a few seconds.');
    return attempt();
  }

  async #logIn(login: Login): Promise<void> {
    await this.#leave('asked');
    this.#login = login;
    this.#sendAccount();
  }

  async #create({ name, faction, class: calling, profession, veteran }: MessageOf<'create'>): Promise<number> {
    const { account } = this.#requireLogin();
    if (this.#charactersOf(account).length >= CHARACTERS_PER_ACCOUNT) {
      throw new Rejection('too-many-characters', `An account has room for ${CHARACTERS_PER_ACCOUNT} characters.`);
    }
    if (veteran && !this.#host.realm.engine.settings.veterans) {
      throw new Rejection('no-veterans', 'In this realm every character starts at level 1.');
    }
    const newcomer = { ...(veteran ? VETERAN : NOVICE), place: null, starterKit: true };
    const sheet = { name, faction, class: calling, profession: profession || null, account, ...newcomer };
    const { id } = await this.#host.realm.demand({ type: 'create', sheet, bot: null });
    this.#sendAccount();
    return Number(id);
  }

  async #enter(id: number): Promise<void> {
    const character = this.#charactersOf(this.#requireLogin().account).find((candidate) => candidate.id === id);
    if (!character) throw new Rejection('unknown-character', 'Your account has no such character.');
    await this.#leave('asked');
    await this.#seating.enter(this, character);
    if (this.#host.tempo.paused) this.notify(realmIsPaused());
  }

  async #leave(reason: Departure): Promise<void> {
    if (this.#character !== null) await this.#seating.leave(this, this.#character, reason);
  }

  #requireLogin(): Login {
    if (!this.#login) throw new Rejection('not-logged-in', 'Log in first.');
    this.#host.accounts.refuseIfUnder(this.#login.account, 'ban');
    return this.#login;
  }

  #charactersOf(account: string): Resident[] {
    return this.#host.realm.engine.residents().filter((resident) => resident.account === account);
  }

  #sendAccount(): void {
    if (!this.#login) return;
    const characters = this.#charactersOf(this.#login.account).map(({ id, name, faction, level, map, ...rest }) => ({
      id,
      name,
      faction,
      class: rest.class,
      level,
      map,
    }));
    this.send({ type: 'account', ...this.#login, characters });
  }
}
