import type { Wording } from '../../protocol/typed/wording.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import type { TickOutput } from '../../sim/engine/api.ts';
import type { Identity, PlayHost, Proof } from '../host.ts';
import { subnetOf } from '../limits/ip-address.ts';
import { TokenBucket } from '../limits/token-bucket.ts';
import type { Departure } from '../views/player-view.ts';
import { PlayerRegistry } from './player-registry.ts';

/** A client that has left this much unread is dropped. */
export const MOST_UNSENT_BYTES = 4 * 1024 * 1024;
const PROBE_MS = 30_000;

/** One connection, whatever protocol it speaks. */
export interface Client {
  readonly playerSession: {
    /** Null until it has logged in. */
    readonly identity: Proof | null;
    afterTurn(work: () => Promise<void>): Promise<void>;
  };
  /** The refusal, if this account may not use this protocol. */
  refusalFor?(identity: Identity): Rejection | null;
  notify(notice: Rejection | Wording): void;
  /** Logs the account out at once, tells the client why, and closes the connection. */
  dismiss(why: Rejection): void;
  /** Takes the character out of the world, and says why. */
  expel(why: Rejection): Promise<void>;
  /** Logs the character out, and closes the connection. Never rejects. */
  close(reason: Departure): Promise<void>;
  /** Twice a minute. Drops a peer that is gone. */
  probe(): void;
}

/** All who come from one address. */
interface Subnet {
  clients: Set<Client>;
  passwords: TokenBucket;
}

export function passwordChanged(): Rejection {
  return new Rejection('password-changed', "This account's password was changed. Log in again.");
}

export function signedOut(): Rejection {
  return new Rejection('signed-out', 'This login was ended in another window or on another device. Log in again.');
}

/** Tracks all players' connections, and enforces the limits on their number and on password attempts. */
export class SessionManager {
  readonly host: PlayHost;
  readonly playerRegistry: PlayerRegistry;
  readonly #subnets = new Map<string, Subnet>();
  readonly #prober = setInterval(() => this.#probe(), PROBE_MS).unref();
  #closed = false;

  constructor(host: PlayHost) {
    this.host = host;
    this.playerRegistry = new PlayerRegistry(host.realm, host.log);
  }

  get connections(): number {
    return [...this.#subnets.values()].reduce((sum, { clients }) => sum + clients.size, 0);
  }

  get players(): number {
    return this.playerRegistry.size;
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  /** Why a new connection from this address is refused, or null to let it in. */
  refusalFor(address: string): string | null {
    if (this.#closed) return 'The realm is stopping.';
    const { limits } = this.host.realm.engine.settings;
    if (this.connections >= limits.connections) return 'The realm is full.';
    const isCrowded = this.#subnetAt(address).clients.size >= limits.connectionsPerAddress;
    return isCrowded ? 'Too many connections from this address.' : null;
  }

  add(address: string, client: Client): void {
    this.#subnetAt(address).clients.add(client);
  }

  remove(address: string, client: Client): void {
    this.#subnetAt(address).clients.delete(client);
  }

  /** Passwords are slow to check and can be guessed, so each address may try only so many. Throws a `Rejection`. */
  spendPasswordTry(address: string): void {
    if (this.#subnetAt(address).passwords.take(performance.now())) return;
    throw new Rejection('too-fast', 'Too many attempts. Wait a few seconds.');
  }

  /** With null, tells everyone who is logged in. */
  notify(account: string | null, notice: Rejection | Wording): void {
    for (const client of this.#clientsOf(account)) client.notify(notice);
  }

  async expel(account: string, why: Rejection): Promise<void> {
    await Promise.all(this.#clientsOf(account).map((client) => client.expel(why)));
  }

  /** Ends the account's connections, or those of them that `which` picks. */
  dismiss(account: string, why: Rejection, which: (proof: Proof) => boolean = () => true): void {
    for (const client of this.#clientsOf(account)) {
      if (client.playerSession.identity && which(client.playerSession.identity)) client.dismiss(why);
    }
  }

  /** Ends the connections whose logins no longer hold. */
  async reviewLogins(): Promise<void> {
    const clients = this.#all();
    const loginStatuses = await this.host.accounts.review(
      clients.flatMap(({ playerSession }) => playerSession.identity ?? []),
    );
    for (const client of clients) {
      const { playerSession } = client;
      const proof = playerSession.identity;
      const loginStatus = proof && loginStatuses.get(proof);
      const why = loginStatus instanceof Rejection ? loginStatus : loginStatus && client.refusalFor?.(loginStatus);
      if (!why) continue;
      // The client may be changing its own password just now, so this waits for that to finish.
      void playerSession.afterTurn(async () => {
        if (playerSession.identity === proof) client.dismiss(why);
      });
    }
  }

  show(output: TickOutput): void {
    this.playerRegistry.show(output);
  }

  /** Logs everyone out, which takes a few more ticks. */
  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#prober);
    await Promise.all(this.#all().map((client) => client.close('shutdown')));
  }

  #subnetAt(address: string): Subnet {
    const key = subnetOf(address);
    const { passwordBurst, passwordsPerMinute } = this.host.realm.engine.settings.limits;
    const subnet = this.#subnets.get(key) ?? {
      clients: new Set(),
      passwords: new TokenBucket({ burst: passwordBurst, perSecond: passwordsPerMinute / 60 }),
    };
    this.#subnets.set(key, subnet);
    return subnet;
  }

  #clientsOf(wanted: string | null): Client[] {
    return this.#all().filter(
      ({ playerSession: { identity } }) => identity && (wanted === null || identity.account === wanted),
    );
  }

  #all(): Client[] {
    return [...this.#subnets.values()].flatMap(({ clients }) => [...clients]);
  }

  #probe(): void {
    for (const [address, { clients, passwords }] of this.#subnets) {
      for (const client of clients) client.probe();
      if (clients.size === 0 && passwords.isFull(performance.now())) this.#subnets.delete(address);
    }
  }
}
