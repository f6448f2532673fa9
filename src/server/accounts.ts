import { createHash, randomBytes } from 'node:crypto';
import type { Engine } from '../engine/engine.ts';
import { DAY_MS } from '../kernel/time.ts';
import type { AccountsPort, Identity, Login } from '../play/host.ts';
import { accountKey } from '../protocol/account-name.ts';
import type { SanctionKind } from '../protocol/observatory.ts';
import { Rejection } from '../protocol/words.ts';
import type { AccountRow, AccountStore } from '../storage/account-store.ts';
import type { SanctionStore } from '../storage/sanction-store.ts';
import { objectionTo } from './moderation.ts';
import { hashPassword, isPasswordOf } from './passwords.ts';

export const SHORTEST_PASSWORD = 6;
const TOKEN_DAYS = 90;

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function digestOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

function taken(): Rejection {
  return new Rejection('account-taken', 'An account with that name exists already.');
}

function identityOf(account: AccountRow): Identity {
  return { account: account.name, gameMaster: account.game_master === 1 };
}

export class Accounts implements AccountsPort {
  readonly #store: AccountStore;
  readonly #sanctions: SanctionStore;
  readonly #realm: { readonly engine: Pick<Engine, 'residents'> };

  constructor(
    stores: { accounts: AccountStore; sanctions: SanctionStore },
    realm: { readonly engine: Pick<Engine, 'residents'> },
  ) {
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

  async register(name: string, password: string, gameMaster = false): Promise<Login> {
    const key = accountKey(name);
    // The operator may spawn a character before making its account; no stranger gets it in between.
    if (this.#realm.engine.residents().some(({ account }) => account === key)) throw taken();
    if (password.length < SHORTEST_PASSWORD) {
      throw new Rejection('short-password', `password: must have at least ${SHORTEST_PASSWORD} characters`);
    }
    return this.#admit(identityOf(await this.create(name, password, gameMaster)));
  }

  async logIn(name: string, password: string): Promise<Login> {
    return this.#admit(await this.verify(name, password));
  }

  async verify(name: string, password: string): Promise<Identity> {
    const account = await this.#store.find(name.toLowerCase());
    if (!account || !(await isPasswordOf(account.password_hash, password))) {
      throw new Rejection('wrong-password', 'The account or the password is wrong.');
    }
    this.refuseIfUnder(account.name, 'ban');
    return identityOf(account);
  }

  async resume(token: string): Promise<Login> {
    const account = await this.#store.findByToken(digestOf(token), new Date().toISOString());
    if (!account) throw new Rejection('bad-token', 'That login has run out. Log in again.');
    this.refuseIfUnder(account.name, 'ban');
    return { token, ...identityOf(account) };
  }

  logOut(token: string): Promise<void> {
    return this.#store.removeToken(digestOf(token));
  }

  async exists(name: string): Promise<boolean> {
    return (await this.#store.find(name)) !== undefined;
  }

  async hasGameMaster(): Promise<boolean> {
    return (await this.#store.findGameMaster()) !== undefined;
  }

  refuseIfUnder(account: string, kind: SanctionKind): void {
    const objection = objectionTo(this.#sanctions, account, kind);
    if (objection) throw objection;
  }

  async #admit(identity: Identity): Promise<Login> {
    const token = newSecret();
    const expires = new Date(Date.now() + TOKEN_DAYS * DAY_MS).toISOString();
    await this.#store.addToken({ hash: digestOf(token), account: identity.account, expires_at: expires });
    return { token, ...identity };
  }
}
