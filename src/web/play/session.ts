import { entryOf } from '../../content/content.ts';
import type { Language } from '../../content/schema/common.ts';
import { realmIsPaused, runTyped, sendCommand } from '../../play/chat/chat-box.ts';
import type { Login, PlayHost } from '../../play/host.ts';
import { PlayerSession, type Viewer } from '../../play/sessions/player-session.ts';
import { passwordChanged, type SessionManager, signedOut } from '../../play/sessions/session-manager.ts';
import type { Departure, TickView } from '../../play/views/player-view.ts';
import type { Wording } from '../../protocol/typed/wording.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import type { ClientMessage, Question } from '../../protocol/wire/client-messages.ts';
import { QUESTIONS } from '../../protocol/wire/client-messages.ts';
import type { WireMessage } from '../../protocol/wire/deltas.ts';
import { DeltaWriter } from './delta-writer.ts';
import { mapMessage, refusalMessage } from './messages.ts';
import { answerTo } from './questions.ts';

type PlayMessage = Extract<ClientMessage, { type: 'command' | 'typed' }> | Question;

function isForPlay(message: ClientMessage): message is PlayMessage {
  return ['command', 'typed', ...QUESTIONS].includes(message.type);
}

/** A browser's messages, from logging in to playing. */
export class Session implements Viewer {
  language: Language;
  readonly playerSession: PlayerSession<Login>;
  readonly #sessionManager: SessionManager;
  readonly #host: PlayHost;
  readonly #send: (message: WireMessage) => void;
  #deltas: DeltaWriter | null = null;

  constructor(sessionManager: SessionManager, address: string, send: (message: WireMessage) => void) {
    this.#sessionManager = sessionManager;
    this.#host = sessionManager.host;
    this.#send = send;
    this.language = sessionManager.host.realm.engine.settings.language;
    this.playerSession = new PlayerSession(sessionManager, address, this);
  }

  /** Gives the text of the reply, if it has any, or rejects with a `Rejection`. */
  async handle(message: ClientMessage): Promise<string | undefined> {
    // A command holds up nothing after it, or a player could send only one in each round trip to the zone.
    if (isForPlay(message)) return this.playerSession.afterTurn(() => this.#play(message));
    await this.playerSession.inTurn(() => this.#change(message));
    return undefined;
  }

  /** A notice is a reply that nobody asked for. */
  notify(notice: Rejection | Wording): void {
    if (notice instanceof Rejection) this.#send(refusalMessage(null, notice));
    else this.#send({ type: 'reply', request: null, ok: true, text: notice[this.language] });
  }

  show(tickView: TickView): void {
    const { view } = tickView;
    const { tick, clock, content } = this.#host.realm.engine;
    if (this.#deltas?.zone !== view.zone) {
      this.#deltas = new DeltaWriter(view.zone);
      this.#send(mapMessage(entryOf(content.maps, view.map)));
    }
    this.#send(this.#deltas.write(tickView, tick, clock));
  }

  onLeft(reason: Departure): void {
    this.#deltas = null;
    this.#sendAccount();
    this.#send({ type: 'left', reason });
  }

  async #play(message: PlayMessage): Promise<string | undefined> {
    if (message.type === 'typed' && /^\s*\.[a-z]/i.test(message.text)) await this.#confirmGameMaster();
    const activePlayer = this.playerSession.activePlayer();
    if (message.type === 'typed') return runTyped(this.#host, activePlayer, message.text);
    if (message.type === 'command') await sendCommand(this.#host, activePlayer, message.command);
    else this.#send(await answerTo(this.#host, activePlayer.character, message));
    return undefined;
  }

  /** The console does not wait for the next review of all logins. */
  async #confirmGameMaster(): Promise<void> {
    const login = this.playerSession.requireIdentity();
    if (!login.gameMaster) return;
    const loginStatus = (await this.#host.accounts.review([login])).get(login);
    if (loginStatus instanceof Rejection) throw loginStatus;
  }

  async #change(message: Exclude<ClientMessage, PlayMessage>): Promise<void> {
    const { accounts } = this.#host;
    switch (message.type) {
      case 'register':
        return this.#logIn(
          await accounts.register(this.playerSession.credentialsFor(message.account, message.password)),
        );
      case 'login':
        return this.#logIn(await accounts.logIn(this.playerSession.credentialsFor(message.account, message.password)));
      case 'resume':
        return this.#logIn(await accounts.resume(message.token, this.playerSession.address));
      case 'password':
        return this.#changePassword(message.password, message.replacement);
      case 'logout':
        return this.#logOut();
      case 'language':
        this.language = message.language;
        return;
      case 'create': {
        const { name, faction, class: className, profession, veteran = false } = message;
        const options = { name, faction, class: className, profession: profession || null, place: null, veteran };
        const id = await this.playerSession.create(options);
        this.#sendAccount();
        return this.#enter(id);
      }
      case 'enter':
        return this.#enter(message.character, message.since);
      case 'leave':
        return this.playerSession.leave('asked');
    }
  }

  async #logIn(login: Login): Promise<void> {
    await this.playerSession.logIn(login);
    this.#sendAccount();
  }

  async #changePassword(password: string, replacement: string): Promise<void> {
    const { account } = this.playerSession.requireIdentity();
    const login = await this.#host.accounts.changePassword(
      this.playerSession.credentialsFor(account, password),
      replacement,
    );
    this.playerSession.replaceIdentity(login);
    this.#sessionManager.dismiss(
      account,
      passwordChanged(),
      ({ passwordStamp }) => passwordStamp !== login.passwordStamp,
    );
    this.#sendAccount();
  }

  async #logOut(): Promise<void> {
    const login = this.playerSession.identity;
    if (!login) return;
    await this.#host.accounts.logOut(login.token);
    await this.playerSession.logIn(null);
    this.#sessionManager.dismiss(
      login.account,
      signedOut(),
      ({ storedToken }) => storedToken?.hash === login.storedToken?.hash,
    );
  }

  async #enter(id: number, since?: number): Promise<void> {
    await this.playerSession.enter(id, since);
    if (this.#host.tempo.paused) this.notify(realmIsPaused());
  }

  #sendAccount(): void {
    if (!this.playerSession.identity) return;
    const { account, token, gameMaster } = this.playerSession.identity;
    const characters = this.playerSession.characters().map(({ id, name, faction, class: className, level, map }) => {
      return { id, name, faction, class: className, level, map };
    });
    this.#send({ type: 'account', account, token, gameMaster, characters });
  }
}
