import { createHash, randomBytes } from 'node:crypto';
import { quote } from '../../content/pack/problems.ts';
import type { Engine } from '../../game/engine.ts';
import type { SanctionKind } from '../../game/reports/protocol.ts';
import { nameKey } from '../../kernel/names.ts';
import { DAY_MS } from '../../kernel/time.ts';
import { refuseForDatabase } from '../../play/database-failure.ts';
import type { AccountsPort, Credentials, Identity, Login, LoginStatus, Proof } from '../../play/host.ts';
import { passwordChanged, signedOut } from '../../play/sessions/session-manager.ts';
import { accountKey } from '../../protocol/account-name.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import type { AccountRow, AccountStore, TokenRow } from '../../storage/stores/account-store.ts';
import type { SanctionStore } from '../../storage/stores/sanction-store.ts';
import { HangDetector } from '../persistence/watchdog.ts';
import { GuessThrottle } from './guess-throttle.ts';
import { refusalFor } from './moderation.ts';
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

function badToken(): Rejection {
  return new Rejection('bad-token', 'That login has run out. Log in again.');
}

function refuseIfShort(password: string): void {
  if (password.length >= SHORTEST_PASSWORD) return;
  throw new Rejection('short-password', `password: must have at least ${SHORTEST_PASSWORD} characters`, {
    en: `A password needs at least ${SHORTEST_PASSWORD} characters.`,
    de: `Ein Passwort braucht mindestens ${SHORTEST_PASSWORD} Zeichen.`,
  });
}

function identityOf(account: AccountRow): Identity {
  return { account: account.name, gameMaster: account.game_master === 1 };
}

function proofOf(account: AccountRow, token: Pick<TokenRow, 'hash' | 'expires_at'> | null): Proof {
  const storedToken = token && { hash: token.hash, expiresAt: token.expires_at };
  return { ...identityOf(account), passwordStamp: account.password_hash, storedToken };
}

function loginStatusOf({ passwordStamp, storedToken }: Proof, account?: AccountRow, token?: TokenRow): LoginStatus {
  if (!account) return badToken();
  if (account.password_hash !== passwordStamp) return passwordChanged();
  if (!storedToken) return identityOf(account);
  // An expired token may have been removed already.
  if (Date.parse(token?.expires_at ?? storedToken.expiresAt) <= Date.now()) return badToken();
  return token ? identityOf(account) : signedOut();
}

export class Accounts implements AccountsPort {
  readonly hangDetector = new HangDetector();
  readonly #store: AccountStore;
  readonly #sanctions: SanctionStore;
  readonly #realm: Realm;
  readonly #guesses = new GuessThrottle();
  #pendingHashes = 0;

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
    if (!(await this.#answerTo(this.#store.add(account)))) throw taken();
    return account;
  }

  /** For the operator too. No token of the account works afterwards. */
  async resetPassword(name: string, password: string): Promise<void> {
    if (await this.#replacePassword(accountKey(name), await hashPassword(password), null)) return;
    throw new Rejection('unknown-account', `There is no account ${quote(name)}.`);
  }

  async register({ account, password, address }: Credentials): Promise<Login> {
    if (this.#realm.engine.settings.registration === 'closed') {
      throw new Rejection('registration-closed', 'This realm takes no new accounts. Ask its operator for one.');
    }
    const login = await this.createAndLogIn(account, password, false);
    this.#guesses.trust(login.account, address);
    return login;
  }

  /** Makes an account and logs it in, even while registration is closed. */
  async createAndLogIn(name: string, password: string, gameMaster: boolean): Promise<Login> {
    const key = accountKey(name);
    // The operator may spawn a character before making its account; no stranger gets it in between.
    if (this.#realm.engine.charactersOf(key).length > 0) throw taken();
    refuseIfShort(password);
    return this.#admit(await this.#ifRoom(() => this.create(name, password, gameMaster)));
  }

  async logIn(credentials: Credentials): Promise<Login> {
    return this.#admit(await this.#check(credentials));
  }

  async verify(credentials: Credentials): Promise<Proof> {
    return proofOf(await this.#check(credentials), null);
  }

  async changePassword(credentials: Credentials, replacement: string): Promise<Login> {
    refuseIfShort(replacement);
    const account = await this.#check(credentials);
    const hash = await this.#ifRoom(() => hashPassword(replacement));
    if (!(await this.#replacePassword(account.name, hash, account.password_hash))) throw wrongPassword();
    return this.#admit({ ...account, password_hash: hash });
  }

  async resume(token: string, address: string): Promise<Login> {
    this.#refuseIfHung();
    const hash = digestOf(token);
    const account = await this.#answerTo(this.#store.findByToken(hash, new Date().toISOString()));
    if (!account) throw badToken();
    this.refuseIfUnder(account.name, 'ban');
    this.#guesses.trust(account.name, address);
    return { token, ...proofOf(account, { hash, expires_at: account.expires_at }) };
  }

  logOut(token: string): Promise<void> {
    return this.#answerTo(this.#store.removeToken(digestOf(token)));
  }

  async review(proofs: readonly Proof[]): Promise<Map<Proof, LoginStatus>> {
    // Tokens first: if a new password has removed one, the account then shows that.
    const hashes = proofs.flatMap(({ storedToken }) => storedToken?.hash ?? []);
    const tokenRows = await this.#store.findTokens(hashes).catch(refuseForDatabase);
    const accountRows = await this.#store.findAll(proofs.map(({ account }) => account)).catch(refuseForDatabase);
    const tokens = new Map(tokenRows.map((row) => [row.hash, row]));
    const accounts = new Map(accountRows.map((row) => [row.name, row]));
    return new Map(
      proofs.map((proof) => [
        proof,
        loginStatusOf(proof, accounts.get(proof.account), tokens.get(proof.storedToken?.hash ?? '')),
      ]),
    );
  }

  /** Forgets the logins that have run out, and shortens those from a time when `sessionDays` was longer. */
  pruneLogins(): Promise<void> {
    return this.#store.pruneTokens(new Date().toISOString(), this.#expiry());
  }

  async exists(name: string): Promise<boolean> {
    return (await this.#store.find(name)) !== undefined;
  }

  async isGameMaster(name: string): Promise<boolean> {
    return (await this.#answerTo(this.#store.find(name)))?.game_master === 1;
  }

  async hasGameMaster(): Promise<boolean> {
    return (await this.#store.findGameMasters()).length > 0;
  }

  refuseIfUnder(account: string, kind: SanctionKind): void {
    const objection = refusalFor(this.#sanctions, account, kind);
    if (objection) throw objection;
  }

  /** An unknown account takes the same steps as a known one, so that neither answer nor time tells them apart. */
  #check({ account: typed, password, address }: Credentials): Promise<AccountRow> {
    return this.#ifRoom(async () => {
      const name = nameKey(typed);
      const takeBack = this.#guesses.take(name, address, performance.now());
      if (!takeBack) throw new Rejection('too-many-guesses', 'Too many wrong passwords. Wait half a minute.');
      const find = (): Promise<AccountRow | undefined> =>
        this.hangDetector.race(this.#store.find(name)).catch((error: unknown) => {
          // No wrong guess was made.
          takeBack();
          return refuseForDatabase(error);
        });
      const hash = (await find())?.password_hash ?? DECOY_HASH;
      const fits = await isPasswordOf(hash, password);
      // The password may have been changed during the wait.
      const account = fits ? await find() : undefined;
      if (account?.password_hash !== hash) throw wrongPassword();
      takeBack();
      this.#guesses.trust(name, address);
      this.refuseIfUnder(name, 'ban');
      return account;
    });
  }

  #refuseIfHung(): void {
    if (this.hangDetector.error) refuseForDatabase(this.hangDetector.error);
  }

  #answerTo<T>(query: Promise<T>): Promise<T> {
    return this.hangDetector.race(query).catch(refuseForDatabase);
  }

  /** Refuses at once if too many passwords are waiting to be hashed, rather than let the queue grow without end. */
  async #ifRoom<T>(hashing: () => Promise<T>): Promise<T> {
    this.#refuseIfHung();
    if (this.#pendingHashes >= this.#realm.engine.settings.limits.passwordsWaiting) {
      throw new Rejection('too-busy', 'Too many are logging in at once. Try again in a few seconds.');
    }
    this.#pendingHashes++;
    try {
      return await hashing();
    } finally {
      this.#pendingHashes--;
    }
  }

  #replacePassword(name: string, hash: string, former: string | null): Promise<boolean> {
    return this.#answerTo(this.#store.replacePassword(name, hash, former));
  }

  #expiry(): string {
    return new Date(Date.now() + this.#realm.engine.settings.sessionDays * DAY_MS).toISOString();
  }

  async #admit(account: AccountRow): Promise<Login> {
    const token = newSecret();
    const row = { hash: digestOf(token), account: account.name, expires_at: this.#expiry() };
    const now = new Date().toISOString();
    if (!(await this.#answerTo(this.#store.addToken(row, account.password_hash, now)))) throw wrongPassword();
    return { token, ...proofOf(account, row) };
  }
}
