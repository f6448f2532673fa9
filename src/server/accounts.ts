import { createHash, randomBytes } from 'node:crypto';
import { quote } from '../content/pack/problems.ts';
import type { Engine } from '../engine/engine.ts';
import { DAY_MS } from '../kernel/time.ts';
import type { AccountsPort, Credentials, Identity, Login } from '../play/host.ts';
import { accountKey } from '../protocol/account-name.ts';
import type { SanctionKind } from '../protocol/observatory.ts';
import { Rejection } from '../protocol/words.ts';
import type { AccountRow, AccountStore } from '../storage/account-store.ts';
import type { SanctionStore } from '../storage/sanction-store.ts';
import { GuessThrottle } from './guess-throttle.ts';
import { objectionTo } from './moderation.ts';
import { DECOY_HASH, hashPassword, isPasswordOf } from './passwords.ts';

const SHORTEST_PASSWORD = 6;

interface Realm {
  readonly engine: Pick<Engine, 'charactersOf' | 'settings'>;
}

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function digestOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

function taken(): Rejection {
  return new Rejection('account-taken', 'An account with that name exists already.');
}

function wrongPassword(): Rejection {
  return new Rejection('wrong-password', 'The account or the password is wrong.');
}

function refuseIfShort(password: string): void {
  if (password.length >= SHORTEST_PASSWORD) return;
  throw new Rejection('short-password', `password: must have at least ${SHORTEST_PASSWORD} characters`);
}

function identityOf(account: AccountRow): Identity {
  return { account: account.name, gameMaster: account.game_master === 1 };
}

export class Accounts implements AccountsPort {
  readonly #store: AccountStore;
  readonly #sanctions: SanctionStore;
  readonly #realm: Realm;
  readonly #guesses = new GuessThrottle();
  #passwordsInHand = 0;

  constructor(stores: { accounts: AccountStore; sanctions: SanctionStore }, realm: Realm) {
    this.#store = stores.accounts;
    this.#sanctions = stores.sanctions;
    this.#realm = realm;
  }

  /** For the operator, who may choose any password. */
  async create(name: string, password: string, gameMaster: boolean): Promise<AccountRow> {
    const account = {
      name: accountKey(name),
      password_hash: await hashPassword(password),
      game_master: Number(gameMaster),
      created_at: new Date().toISOString(),
    };
    if (!(await this.#store.add(account))) throw taken();
    return account;
  }

  /** For the operator too. No token of the account works afterwards. */
  async resetPassword(name: string, password: string): Promise<void> {
    if (await this.#store.replacePassword(accountKey(name), await hashPassword(password), null)) return;
    throw new Rejection('unknown-account', `There is no account ${quote(name)}.`);
  }

  async register({ account, password, address }: Credentials): Promise<Login> {
    if (this.#realm.engine.settings.registration === 'closed') {
      throw new Rejection('registration-closed', 'This realm takes no new accounts. Ask its operator for one.');
    }
    const login = await this.enrol(account, password, false);
    this.#guesses.trust(login.account, address);
    return login;
  }

  /** Makes an account and logs it in, even while registration is closed. */
  async enrol(name: string, password: string, gameMaster: boolean): Promise<Login> {
    const key = accountKey(name);
    // The operator may spawn a character before making its account; no stranger gets it in between.
    if (this.#realm.engine.charactersOf(key).length > 0) throw taken();
    refuseIfShort(password);
    return this.#admit(await this.#ifRoom(() => this.create(name, password, gameMaster)));
  }

  async logIn(credentials: Credentials): Promise<Login> {
    return this.#admit(await this.#check(credentials));
  }

  async verify(credentials: Credentials): Promise<Identity> {
    return identityOf(await this.#check(credentials));
  }

  async changePassword(credentials: Credentials, replacement: string): Promise<Login> {
    refuseIfShort(replacement);
    const account = await this.#check(credentials);
    const hash = await this.#ifRoom(() => hashPassword(replacement));
    if (!(await this.#store.replacePassword(account.name, hash, account.password_hash))) throw wrongPassword();
    return this.#admit({ ...account, password_hash: hash });
  }

  async resume(token: string, address: string): Promise<Login> {
    const account = await this.#store.findByToken(digestOf(token), new Date().toISOString());
    if (!account) throw new Rejection('bad-token', 'That login has run out. Log in again.');
    this.refuseIfUnder(account.name, 'ban');
    this.#guesses.trust(account.name, address);
    return { token, ...identityOf(account) };
  }

  logOut(token: string): Promise<void> {
    return this.#store.removeToken(digestOf(token));
  }

  /** Forgets the logins that have run out, and shortens those from a time when `sessionDays` was longer. */
  pruneLogins(): Promise<void> {
    return this.#store.pruneTokens(new Date().toISOString(), this.#expiry());
  }

  async exists(name: string): Promise<boolean> {
    return (await this.#store.find(name)) !== undefined;
  }

  async isGameMaster(name: string): Promise<boolean> {
    return (await this.#store.find(name))?.game_master === 1;
  }

  async hasGameMaster(): Promise<boolean> {
    return (await this.#store.findGameMaster()) !== undefined;
  }

  refuseIfUnder(account: string, kind: SanctionKind): void {
    const objection = objectionTo(this.#sanctions, account, kind);
    if (objection) throw objection;
  }

  /** An unknown account takes the same steps as a known one, so that neither answer nor time tells them apart. */
  #check({ account: typed, password, address }: Credentials): Promise<AccountRow> {
    return this.#ifRoom(async () => {
      const name = typed.toLowerCase();
      const takeBack = this.#guesses.take(name, address, performance.now());
      if (!takeBack) throw new Rejection('too-many-guesses', 'Too many wrong passwords. Wait half a minute.');
      const hash = (await this.#store.find(name))?.password_hash ?? DECOY_HASH;
      const fits = await isPasswordOf(hash, password);
      // The password may have been changed during the wait.
      const account = fits ? await this.#store.find(name) : undefined;
      if (account?.password_hash !== hash) throw wrongPassword();
      takeBack();
      this.#guesses.trust(name, address);
      this.refuseIfUnder(name, 'ban');
      return account;
    });
  }

  /** A refusal now serves a player better than a place at the end of an endless queue. */
  async #ifRoom<T>(hashing: () => Promise<T>): Promise<T> {
    if (this.#passwordsInHand >= this.#realm.engine.settings.limits.passwordsWaiting) {
      throw new Rejection('too-busy', 'Too many are logging in at once. Try again in a few seconds.');
    }
    this.#passwordsInHand++;
    try {
      return await hashing();
    } finally {
      this.#passwordsInHand--;
    }
  }

  #expiry(): string {
    return new Date(Date.now() + this.#realm.engine.settings.sessionDays * DAY_MS).toISOString();
  }

  async #admit(account: AccountRow): Promise<Login> {
    const token = newSecret();
    const row = { hash: digestOf(token), account: account.name, expires_at: this.#expiry() };
    if (!(await this.#store.addToken(row, account.password_hash, new Date().toISOString()))) throw wrongPassword();
    return { token, ...identityOf(account) };
  }
}
