import type { Language } from '../content/schema/common.ts';
import type { MuNumbers } from '../content/schema/mu.ts';
import { logCauseOf } from '../play/database-failure.ts';
import type { Identity, Proof } from '../play/host.ts';
import type { Guest, Lobby } from '../play/lobby.ts';
import { PlayerSession, type Viewer } from '../play/player-session.ts';
import type { Departure, Sight } from '../play/player-view.ts';
import type { Wording } from '../protocol/typed/wording.ts';
import { Rejection } from '../protocol/typed/words.ts';
import { characterHandlers } from './characters.ts';
import { type Handler, type Link, on } from './link.ts';
import { sendNotice } from './notices.ts';
import { OWN_ID } from './object-ids.ts';
import { textOf } from './wire/fields.ts';
import { read } from './wire/layout.ts';
import { C2S, S2C } from './wire/packets.ts';
import { xor3 } from './wire/xor.ts';
import { WorldSession } from './world-session.ts';

const VERSION = '10404';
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
/** The lobby probes twice a minute. */
const PROBES_TO_LOG_IN = 10;

/** One client's way from logging in to playing. */
class Session implements Guest, Viewer {
  readonly language: Language;
  readonly visit: PlayerSession<Proof>;
  readonly #link: Link;
  readonly #lobby: Lobby;
  readonly #numbers: MuNumbers;
  readonly #atTheDoor: Handler[];
  readonly #choosing: Handler[];
  #worldSession: WorldSession | null = null;
  #probes = 0;

  constructor(link: Link, lobby: Lobby, numbers: MuNumbers) {
    this.language = lobby.host.realm.engine.settings.language;
    this.#link = link;
    this.#lobby = lobby;
    this.#numbers = numbers;
    this.visit = new PlayerSession(lobby, link.address, this);
    const logOut = on(C2S.LogOut, ({ type }) => this.#logOut(type));
    this.#atTheDoor = [logOut, { layout: C2S.LoginShortPassword, handle: (packet) => this.#logIn(packet) }];
    this.#choosing = [logOut, ...characterHandlers({ link, visit: this.visit, host: lobby.host, numbers })];
  }

  refusalFor({ account, gameMaster }: Identity): Rejection | null {
    const { realm, log } = this.#lobby.host;
    if (!gameMaster || realm.engine.settings.mu.gameMasters) return null;
    log.warn(
      { account, address: this.#link.address },
      "A game master's MU client was refused, as mu.gameMasters is off. Its password could be read on the way: change it.",
    );
    return new Rejection('game-master', 'A game master may not use a MU client, which barely hides passwords.');
  }

  handlers(): Handler[] {
    if (this.visit.identity === null) return this.#atTheDoor;
    return this.visit.isPlaying
      ? [...this.#atTheDoor.slice(0, 1), ...(this.#worldSession?.handlers ?? [])]
      : this.#choosing;
  }

  show(sight: Sight): void {
    if (this.visit.identity === null) return;
    this.#worldSession ??= new WorldSession(this.#link, this.#lobby.host, this.#numbers, this.visit.chatter(), sight);
    this.#worldSession.show(sight);
  }

  unseated(reason: Departure): void {
    this.#worldSession = null;
    if (reason === 'replaced')
      this.notify({
        en: 'This character is now played elsewhere.',
        de: 'Dieser Charakter wird jetzt woanders gespielt.',
      });
    if (reason === 'asked') return;
    this.#link.send(S2C.LogoutResponse, { type: reason === 'shutdown' ? LOG_OUT.quit : LOG_OUT.toCharacters });
  }

  notify(notice: Rejection | Wording): void {
    sendNotice(
      this.#link.send,
      notice instanceof Rejection ? (notice.wording?.[this.language] ?? notice.message) : notice[this.language],
    );
  }

  expel(why: Rejection): Promise<void> {
    this.notify(why);
    return this.visit.expel();
  }

  dismiss(why: Rejection): void {
    this.visit.replaceIdentity(null);
    this.notify(why);
    // The end of the link logs the character out.
    this.#link.close();
  }

  async close(reason: Departure): Promise<void> {
    await this.visit.end(reason).catch((error: unknown) => this.#link.fail(error));
    this.#link.close();
  }

  probe(): void {
    if (this.visit.identity === null && ++this.#probes > PROBES_TO_LOG_IN) this.#link.drop('it did not log in');
  }

  async #logIn(packet: Buffer): Promise<void> {
    const isLong = packet.length >= (C2S.LoginLongPassword.length ?? 0);
    const { username, password } = read(isLong ? C2S.LoginLongPassword : C2S.LoginShortPassword, packet);
    const { accounts, log } = this.#lobby.host;
    let success = LOGGED_IN;
    try {
      const credentials = this.visit.claim(textOf(xor3(username)), textOf(xor3(password)));
      const proof = await accounts.verify(credentials);
      const refusal = this.refusalFor(proof);
      if (refusal) throw refusal;
      await this.visit.logIn(proof);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      logCauseOf(error, log);
      // The response has only a number.
      this.notify(error);
      success = LOGIN_RESULTS[error.code] ?? CONNECTION_ERROR;
    }
    this.#link.send(S2C.LoginResponse, { success });
  }

  async #logOut(type: number): Promise<void> {
    await this.visit.end('asked');
    this.#link.send(S2C.LogoutResponse, { type });
    if (type === LOG_OUT.quit) this.#link.close();
    else if (type !== LOG_OUT.toCharacters) await this.visit.logIn(null);
  }
}

/** Settles when the client has gone, and its character is logged out. */
export async function serveGame(link: Link, lobby: Lobby, numbers: MuNumbers): Promise<void> {
  const refusal = lobby.refusalFor(link.address);
  if (refusal) return link.drop(refusal);
  const session = new Session(link, lobby, numbers);
  lobby.add(link.address, session);
  link.send(S2C.GameServerEntered, { playerId: OWN_ID, versionString: VERSION });
  await link.serve(() => session.handlers());
  await session.close('asked');
  lobby.remove(link.address, session);
}
