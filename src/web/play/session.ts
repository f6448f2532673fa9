import { entryOf } from '../../content/content.ts';
import type { Language } from '../../content/schema/common.ts';
import { realmIsPaused, runTyped, sendCommand } from '../../play/chat-box.ts';
import type { Login, PlayHost } from '../../play/host.ts';
import { type Lobby, passwordChanged, signedOut } from '../../play/lobby.ts';
import { PlayerSession, type Viewer } from '../../play/player-session.ts';
import type { Departure, Sight } from '../../play/player-view.ts';
import type { Wording } from '../../protocol/typed/wording.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import type { ClientMessage } from '../../protocol/wire/client-messages.ts';
import type { WireMessage } from '../../protocol/wire/deltas.ts';
import { DeltaWriter } from './delta-writer.ts';
import { mapMessage, refusalMessage } from './messages.ts';
import { answerTo } from './questions.ts';

type PlayMessage = Extract<ClientMessage, { type: 'command' | 'typed' | 'who' | 'card' }>;

function isForPlay(message: ClientMessage): message is PlayMessage {
  return ['command', 'typed', 'who', 'card'].includes(message.type);
}

/** A browser's messages, from logging in to playing. */
export class Session implements Viewer {
  language: Language;
  readonly visit: PlayerSession<Login>;
  readonly #lobby: Lobby;
  readonly #host: PlayHost;
  readonly #send: (message: WireMessage) => void;
  #deltas: DeltaWriter | null = null;

  constructor(lobby: Lobby, address: string, send: (message: WireMessage) => void) {
    this.#lobby = lobby;
    this.#host = lobby.host;
    this.#send = send;
    this.language = lobby.host.realm.engine.settings.language;
    this.visit = new PlayerSession(lobby, address, this);
  }

  /** Gives the text of the reply, if it has any, or rejects with a `Rejection`. */
  async handle(message: ClientMessage): Promise<string | undefined> {
    // A command holds up nothing after it, or a player could send only one in each round trip to the zone.
    if (isForPlay(message)) return this.visit.afterTurn(() => this.#play(message));
    await this.visit.inTurn(() => this.#change(message));
    return undefined;
  }

  /** A notice is a reply that nobody asked for. */
  notify(notice: Rejection | Wording): void {
    if (notice instanceof Rejection) this.#send(refusalMessage(null, notice));
    else this.#send({ type: 'reply', request: null, ok: true, text: notice[this.language] });
  }

  show(sight: Sight): void {
    const { view } = sight;
    const { tick, clock, content } = this.#host.realm.engine;
    if (this.#deltas?.zone !== view.zone) {
      this.#deltas = new DeltaWriter(view.zone);
      this.#send(mapMessage(entryOf(content.maps, view.map)));
    }
    this.#send(this.#deltas.write(sight, tick, clock));
  }

  unseated(reason: Departure): void {
    this.#deltas = null;
    this.#sendAccount();
    this.#send({ type: 'left', reason });
  }

  async #play(message: PlayMessage): Promise<string | undefined> {
    if (message.type === 'typed' && /^\s*\.[a-z]/i.test(message.text)) await this.#confirmGameMaster();
    const chatter = this.visit.chatter();
    if (message.type === 'typed') return runTyped(this.#host, chatter, message.text);
    if (message.type === 'command') await sendCommand(this.#host, chatter, message.command);
    else this.#send(answerTo(this.#host.realm.engine, chatter.character, message));
    return undefined;
  }

  /** The console does not wait for the next review of all logins. */
  async #confirmGameMaster(): Promise<void> {
    const login = this.visit.requireIdentity();
    if (!login.gameMaster) return;
    const standing = (await this.#host.accounts.review([login])).get(login);
    if (standing instanceof Rejection) throw standing;
  }

  async #change(message: Exclude<ClientMessage, PlayMessage>): Promise<void> {
    const { accounts } = this.#host;
    switch (message.type) {
      case 'register':
        return this.#logIn(await accounts.register(this.visit.claim(message.account, message.password)));
      case 'login':
        return this.#logIn(await accounts.logIn(this.visit.claim(message.account, message.password)));
      case 'resume':
        return this.#logIn(await accounts.resume(message.token, this.visit.address));
      case 'password':
        return this.#changePassword(message.password, message.replacement);
      case 'logout':
        return this.#logOut();
      case 'language':
        this.language = message.language;
        return;
      case 'create': {
        const { name, faction, class: calling, profession, veteran = false } = message;
        const wishes = { name, faction, class: calling, profession: profession || null, place: null, veteran };
        const id = await this.visit.create(wishes);
        this.#sendAccount();
        return this.#enter(id);
      }
      case 'enter':
        return this.#enter(message.character, message.since);
      case 'leave':
        return this.visit.leave('asked');
    }
  }

  async #logIn(login: Login): Promise<void> {
    await this.visit.logIn(login);
    this.#sendAccount();
  }

  async #changePassword(password: string, replacement: string): Promise<void> {
    const { account } = this.visit.requireIdentity();
    const login = await this.#host.accounts.changePassword(this.visit.claim(account, password), replacement);
    this.visit.replaceIdentity(login);
    this.#lobby.dismiss(account, passwordChanged(), ({ passwordStamp }) => passwordStamp !== login.passwordStamp);
    this.#sendAccount();
  }

  async #logOut(): Promise<void> {
    const login = this.visit.identity;
    if (!login) return;
    await this.#host.accounts.logOut(login.token);
    await this.visit.logIn(null);
    this.#lobby.dismiss(login.account, signedOut(), ({ storedToken }) => storedToken?.hash === login.storedToken?.hash);
  }

  async #enter(id: number, since?: number): Promise<void> {
    await this.visit.enter(id, since);
    if (this.#host.tempo.paused) this.notify(realmIsPaused());
  }

  #sendAccount(): void {
    if (!this.visit.identity) return;
    const { account, token, gameMaster } = this.visit.identity;
    const characters = this.visit.characters().map(({ id, name, faction, class: calling, level, map }) => {
      return { id, name, faction, class: calling, level, map };
    });
    this.#send({ type: 'account', account, token, gameMaster, characters });
  }
}
