import { sendNotice } from '../../../mu/mapping/notices.ts';
import type { MuConnection } from '../../../mu/server/connection.ts';
import { isOf, read } from '../../../mu/wire/layout.ts';
import { C2S, S2C } from '../../../mu/wire/packets.ts';
import { type Network, RealmLink, type RealmListener } from './realm-link.ts';

const LOGGED_IN = 1;

/**
 * Passes one MU client's packets on, deciphered. The protocol has no tokens, so to bring the client back when its realm
 * has moved, the packets by which it logged in and chose its character are kept in memory, and sent again.
 */
export class MuRelay implements RealmListener {
  readonly #connection: MuConnection;
  readonly #realmLink: RealmLink;
  readonly #asked: { login?: Buffer; choice?: Buffer } = {};
  #granted: { login?: Buffer; choice?: Buffer } = {};
  #isGreeted = false;
  #isThrough = false;

  constructor(connection: MuConnection, network: Network, realm: string) {
    this.#connection = connection;
    this.#realmLink = new RealmLink(network, realm, { protocol: 'mu', address: connection.address }, this);
  }

  /** Settles when the client has gone. */
  async serve(): Promise<void> {
    await this.#connection.read((packet) => {
      if (!this.#isThrough) return;
      if (isOf(C2S.LoginShortPassword, packet)) this.#asked.login = Buffer.from(packet);
      if (isOf(C2S.SelectCharacter, packet)) this.#asked.choice = Buffer.from(packet);
      this.#realmLink.send(packet);
    });
    this.#realmLink.close();
  }

  onData(packet: Buffer): void {
    if (this.#isGreeted && !this.#isThrough) {
      this.#comeBack(packet);
      return;
    }
    [this.#isGreeted, this.#isThrough] = [true, true];
    if (isWelcome(packet)) this.#granted = { login: this.#asked.login };
    if (isOf(S2C.CharacterInformation, packet)) this.#granted.choice = this.#asked.choice;
    // Of the ways to log out, only the one to the list of characters keeps the account.
    if (isOf(S2C.LogoutResponse, packet))
      this.#granted = read(S2C.LogoutResponse, packet).type === 1 ? { login: this.#granted.login } : {};
    this.#connection.pass(packet);
  }

  onInterrupt(): void {
    if (this.#isThrough && this.#granted.choice) sendNotice(this.#connection.send, 'The realm is moving. One moment.');
    this.#isThrough = false;
  }

  end(): void {
    this.#realmLink.close();
    this.#connection.close();
  }

  #comeBack(packet: Buffer): void {
    const { login, choice } = this.#granted;
    const isGreeting = isOf(S2C.GameServerEntered, packet);
    const next = isGreeting ? login : choice;
    // It says why the login is refused this time.
    if (isOf(S2C.ServerMessage, packet)) this.#connection.pass(packet);
    if (!isGreeting && !isWelcome(packet)) this.end();
    else if (next) this.#realmLink.send(next);
    this.#isThrough = !isGreeting || !login;
  }
}

function isWelcome(packet: Buffer): boolean {
  return isOf(S2C.LoginResponse, packet) && read(S2C.LoginResponse, packet).success === LOGGED_IN;
}
