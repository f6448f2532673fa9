import type { Language } from '../../content/schema/common.ts';
import type { MuNumbers } from '../../content/schema/mu.ts';
import { logCauseOf } from '../../play/database-failure.ts';
import type { Identity, Proof } from '../../play/host.ts';
import { PlayerSession, type Viewer } from '../../play/sessions/player-session.ts';
import type { Client, SessionManager } from '../../play/sessions/session-manager.ts';
import type { Departure, TickView } from '../../play/views/player-view.ts';
import type { Wording } from '../../protocol/typed/wording.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import { sendNotice } from '../mapping/notices.ts';
import { OWN_ID } from '../mapping/object-ids.ts';
import { type MuConnection, on, type PacketHandler } from '../server/connection.ts';
import { dialectOf, ORIGINAL } from '../wire/dialect.ts';
import { textOf } from '../wire/fields.ts';
import { read } from '../wire/layout.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { xor3 } from '../wire/xor.ts';
import { characterHandlers } from './character-screen.ts';
import { WorldSession } from './world-session.ts';

const LOGIN_RESULTS: Record<string, number> = {
  'wrong-password': 0,
  banned: 5,
  'game-master': 5,
  'too-fast': 8,
  'too-many-guesses': 8,
};
const LOGGED_IN = 1;
const CONNECTION_ERROR = 7;
const LOG_OUT = { quit: 0, toCharacters: 1 };
/** The session manager probes twice a minute. */
const PROBES_TO_LOG_IN = 10;

/** One client's way from logging in to playing. */
class Session implements Client, Viewer {
  readonly language: Language;
  readonly playerSession: PlayerSession<Proof>;
  readonly #connection: MuConnection;
  readonly #sessionManager: SessionManager;
  readonly #numbers: MuNumbers;
  readonly #loginHandlers: PacketHandler[];
  readonly #characterScreenHandlers: PacketHandler[];
  #worldSession: WorldSession | null = null;
  #probes = 0;

  constructor(connection: MuConnection, sessionManager: SessionManager, numbers: MuNumbers) {
    this.language = sessionManager.host.realm.engine.settings.language;
    this.#connection = connection;
    this.#sessionManager = sessionManager;
    this.#numbers = numbers;
    this.playerSession = new PlayerSession(sessionManager, connection.address, this);
    const logOut = on(C2S.LogOut, ({ type }) => this.#logOut(type));
    this.#loginHandlers = [logOut, { layout: C2S.LoginShortPassword, handle: (packet) => this.#logIn(packet) }];
    this.#characterScreenHandlers = [
      logOut,
      ...characterHandlers({ connection, playerSession: this.playerSession, host: sessionManager.host, numbers }),
    ];
  }

  refusalFor({ account, gameMaster }: Identity): Rejection | null {
    const { realm, log } = this.#sessionManager.host;
    if (!gameMaster || realm.engine.settings.mu.gameMasters) return null;
    log.warn(
      { account, address: this.#connection.address },
      "A game master's MU client was refused, as mu.gameMasters is off. Its password could be read on the way: change it.",
    );
    return new Rejection('game-master', 'A game master may not use a MU client, which barely hides passwords.');
  }

  handlers(): PacketHandler[] {
    if (this.playerSession.identity === null) return this.#loginHandlers;
    return this.playerSession.isPlaying
      ? [...this.#loginHandlers.slice(0, 1), ...(this.#worldSession?.handlers ?? [])]
      : this.#characterScreenHandlers;
  }

  show(tickView: TickView): void {
    if (this.playerSession.identity === null) return;
    this.#worldSession ??= new WorldSession(
      this.#connection,
      this.#sessionManager.host,
      this.#numbers,
      this.playerSession.activePlayer(),
      tickView,
    );
    this.#worldSession.show(tickView);
  }

  onLeft(reason: Departure): void {
    this.#worldSession = null;
    if (reason === 'replaced')
      this.notify({
        en: 'This character is now played elsewhere.',
        de: 'Dieser Charakter wird jetzt woanders gespielt.',
      });
    if (reason === 'asked') return;
    this.#connection.send(S2C.LogoutResponse, { type: reason === 'shutdown' ? LOG_OUT.quit : LOG_OUT.toCharacters });
  }

  notify(notice: Rejection | Wording): void {
    sendNotice(
      this.#connection.send,
      notice instanceof Rejection ? (notice.wording?.[this.language] ?? notice.message) : notice[this.language],
    );
  }

  expel(why: Rejection): Promise<void> {
    this.notify(why);
    return this.playerSession.expel();
  }

  dismiss(why: Rejection): void {
    this.playerSession.replaceIdentity(null);
    this.notify(why);
    // The end of the connection logs the character out.
    this.#connection.close();
  }

  async close(reason: Departure): Promise<void> {
    await this.playerSession.end(reason).catch((error: unknown) => this.#connection.fail(error));
    this.#connection.close();
  }

  probe(): void {
    if (this.playerSession.identity === null && ++this.#probes > PROBES_TO_LOG_IN)
      this.#connection.drop('it did not log in');
  }

  async #logIn(packet: Buffer): Promise<void> {
    const isLong = packet.length >= (C2S.LoginLongPassword.length ?? 0);
    const { username, password, clientVersion } = read(isLong ? C2S.LoginLongPassword : C2S.LoginShortPassword, packet);
    this.#connection.dialect = dialectOf(textOf(clientVersion));
    const { accounts, log } = this.#sessionManager.host;
    let success = LOGGED_IN;
    try {
      const credentials = this.playerSession.credentialsFor(textOf(xor3(username)), textOf(xor3(password)));
      const proof = await accounts.verify(credentials);
      const refusal = this.refusalFor(proof);
      if (refusal) throw refusal;
      await this.playerSession.logIn(proof);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      logCauseOf(error, log);
      // The response has only a number.
      this.notify(error);
      success = LOGIN_RESULTS[error.code] ?? CONNECTION_ERROR;
    }
    this.#connection.send(S2C.LoginResponse, { success });
  }

  async #logOut(type: number): Promise<void> {
    await this.playerSession.end('asked');
    this.#connection.send(S2C.LogoutResponse, { type });
    if (type === LOG_OUT.quit) this.#connection.close();
    else if (type !== LOG_OUT.toCharacters) await this.playerSession.logIn(null);
  }
}

/** Settles when the client has gone, and its character is logged out. */
export async function serveGame(
  connection: MuConnection,
  sessionManager: SessionManager,
  numbers: MuNumbers,
): Promise<void> {
  const refusal = sessionManager.refusalFor(connection.address);
  if (refusal) return connection.drop(refusal);
  const session = new Session(connection, sessionManager, numbers);
  sessionManager.add(connection.address, session);
  connection.send(S2C.GameServerEntered, { playerId: OWN_ID, versionString: ORIGINAL.version });
  await connection.serve(() => session.handlers());
  await session.close('asked');
  sessionManager.remove(connection.address, session);
}
