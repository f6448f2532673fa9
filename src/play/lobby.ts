import type { Wording } from '../protocol/typed/wording.ts';
import { Rejection } from '../protocol/typed/words.ts';
import type { TickOutput } from '../sim/engine/api.ts';
import type { Identity, PlayHost, Proof } from './host.ts';
import { subnetOf } from './ip-address.ts';
import { PlayerRegistry } from './player-registry.ts';
import type { Departure } from './player-view.ts';
import { TokenBucket } from './token-bucket.ts';

/** A client that has left this much unread is dropped. */
export const MOST_UNSENT_BYTES = 4 * 1024 * 1024;
const PROBE_MS = 30_000;

/** One connection, whatever protocol it speaks. */
export interface Guest {
  readonly visit: {
    /** Null until it has logged in. */
    readonly identity: Proof | null;
    afterTurn(work: () => Promise<void>): Promise<void>;
  };
  /** Why its protocol is not for this account, if it is not. */
  refusalFor?(identity: Identity): Rejection | null;
  notify(notice: Rejection | Wording): void;
  /** Takes its account from it at once, says why, and closes it. */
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
  guests: Set<Guest>;
  passwords: TokenBucket;
}

export function passwordChanged(): Rejection {
  return new Rejection('password-changed', "This account's password was changed. Log in again.");
}

export function signedOut(): Rejection {
  return new Rejection('signed-out', 'This login was ended in another window or on another device. Log in again.');
}

/** All players' connections. */
export class Lobby {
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
    return [...this.#subnets.values()].reduce((sum, { guests }) => sum + guests.size, 0);
  }

  get players(): number {
    return this.playerRegistry.size;
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  /** Why no further connection from there is let in, if none is. */
  refusalFor(address: string): string | null {
    if (this.#closed) return 'The realm is stopping.';
    const { limits } = this.host.realm.engine.settings;
    if (this.connections >= limits.connections) return 'The realm is full.';
    const isCrowded = this.#subnetAt(address).guests.size >= limits.connectionsPerAddress;
    return isCrowded ? 'Too many connections from this address.' : null;
  }

  add(address: string, guest: Guest): void {
    this.#subnetAt(address).guests.add(guest);
  }

  remove(address: string, guest: Guest): void {
    this.#subnetAt(address).guests.delete(guest);
  }

  /** Passwords are slow to check and can be guessed, so each address may try only so many. Throws a `Rejection`. */
  spendPasswordTry(address: string): void {
    if (this.#subnetAt(address).passwords.take(performance.now())) return;
    throw new Rejection('too-fast', 'Too many attempts. Wait a few seconds.');
  }

  /** With null, tells everyone who is logged in. */
  notify(account: string | null, notice: Rejection | Wording): void {
    for (const guest of this.#guestsOf(account)) guest.notify(notice);
  }

  async expel(account: string, why: Rejection): Promise<void> {
    await Promise.all(this.#guestsOf(account).map((guest) => guest.expel(why)));
  }

  /** Ends the account's connections, or those of them that `which` picks. */
  dismiss(account: string, why: Rejection, which: (proof: Proof) => boolean = () => true): void {
    for (const guest of this.#guestsOf(account)) {
      if (guest.visit.identity && which(guest.visit.identity)) guest.dismiss(why);
    }
  }

  /** Ends the connections whose logins no longer hold. */
  async reviewLogins(): Promise<void> {
    const guests = this.#all();
    const standings = await this.host.accounts.review(guests.flatMap(({ visit }) => visit.identity ?? []));
    for (const guest of guests) {
      const { visit } = guest;
      const proof = visit.identity;
      const standing = proof && standings.get(proof);
      const why = standing instanceof Rejection ? standing : standing && guest.refusalFor?.(standing);
      if (!why) continue;
      // It may be in the middle of replacing that login itself.
      void visit.afterTurn(async () => {
        if (visit.identity === proof) guest.dismiss(why);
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
    await Promise.all(this.#all().map((guest) => guest.close('shutdown')));
  }

  #subnetAt(address: string): Subnet {
    const key = subnetOf(address);
    const { passwordBurst, passwordsPerMinute } = this.host.realm.engine.settings.limits;
    const subnet = this.#subnets.get(key) ?? {
      guests: new Set(),
      passwords: new TokenBucket({ burst: passwordBurst, perSecond: passwordsPerMinute / 60 }),
    };
    this.#subnets.set(key, subnet);
    return subnet;
  }

  #guestsOf(wanted: string | null): Guest[] {
    return this.#all().filter(
      ({ visit: { identity } }) => identity && (wanted === null || identity.account === wanted),
    );
  }

  #all(): Guest[] {
    return [...this.#subnets.values()].flatMap(({ guests }) => [...guests]);
  }

  #probe(): void {
    for (const [address, { guests, passwords }] of this.#subnets) {
      for (const guest of guests) guest.probe();
      if (guests.size === 0 && passwords.isFull(performance.now())) this.#subnets.delete(address);
    }
  }
}
