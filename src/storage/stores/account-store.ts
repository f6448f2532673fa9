import { batchesOf } from '../batches.ts';
import type { Database, Tables } from '../tables.ts';

export type AccountRow = Tables['accounts'];
export type TokenRow = Tables['tokens'];

/** An account keeps its newest logins only. */
const TOKENS_PER_ACCOUNT = 20;

export class AccountStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** False if the name is taken. */
  async add(account: AccountRow): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.#database
      .insertInto('accounts')
      .values(account)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }

  async find(name: string): Promise<AccountRow | undefined> {
    // PostgreSQL's text cannot hold it.
    if (name.includes('\0')) return undefined;
    return this.#database.selectFrom('accounts').selectAll().where('name', '=', name).executeTakeFirst();
  }

  async findAll(names: string[]): Promise<AccountRow[]> {
    const found: AccountRow[] = [];
    for (const batch of batchesOf(names))
      found.push(...(await this.#database.selectFrom('accounts').selectAll().where('name', 'in', batch).execute()));
    return found;
  }

  /** Also those that have expired. */
  async findTokens(hashes: string[]): Promise<TokenRow[]> {
    const found: TokenRow[] = [];
    for (const batch of batchesOf(hashes))
      found.push(...(await this.#database.selectFrom('tokens').selectAll().where('hash', 'in', batch).execute()));
    return found;
  }

  findGameMasters(): Promise<AccountRow[]> {
    return this.#database.selectFrom('accounts').selectAll().where('game_master', '=', 1).execute();
  }

  async removeToken(hash: string): Promise<void> {
    await this.#database.deleteFrom('tokens').where('hash', '=', hash).execute();
  }

  /** Also removes the account's tokens. False if there is no such account, or its hash is no longer `former`. */
  replacePassword(name: string, hash: string, former: string | null): Promise<boolean> {
    return this.#database.transaction().execute(async (transaction) => {
      const update = transaction.updateTable('accounts').set({ password_hash: hash }).where('name', '=', name);
      const guarded = former === null ? update : update.where('password_hash', '=', former);
      if ((await guarded.executeTakeFirstOrThrow()).numUpdatedRows === 0n) return false;
      await transaction.deleteFrom('tokens').where('account', '=', name).execute();
      return true;
    });
  }

  /** Removes those that have expired, and lets none last beyond `latest`. */
  async pruneTokens(now: string, latest: string): Promise<void> {
    await this.#database.deleteFrom('tokens').where('expires_at', '<=', now).execute();
    await this.#database.updateTable('tokens').set({ expires_at: latest }).where('expires_at', '>', latest).execute();
  }

  /** False if the password that earned the token has been replaced meanwhile. Expired tokens go on the way. */
  addToken(token: TokenRow, passwordHash: string, now: string): Promise<boolean> {
    return this.#database.transaction().execute(async (transaction) => {
      // A write, so that another realm's change of the password waits for this to end.
      const { numUpdatedRows } = await transaction
        .updateTable('accounts')
        .set({ password_hash: passwordHash })
        .where('name', '=', token.account)
        .where('password_hash', '=', passwordHash)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) return false;
      await transaction.deleteFrom('tokens').where('expires_at', '<=', now).execute();
      await transaction.insertInto('tokens').values(token).execute();
      const newest = transaction
        .selectFrom('tokens')
        .select('hash')
        .where('account', '=', token.account)
        .orderBy('expires_at', 'desc')
        .limit(TOKENS_PER_ACCOUNT);
      await transaction
        .deleteFrom('tokens')
        .where('account', '=', token.account)
        .where('hash', 'not in', newest)
        .execute();
      return true;
    });
  }

  findByToken(hash: string, now: string): Promise<(AccountRow & Pick<TokenRow, 'expires_at'>) | undefined> {
    return this.#database
      .selectFrom('tokens')
      .innerJoin('accounts', 'accounts.name', 'tokens.account')
      .selectAll('accounts')
      .select('tokens.expires_at')
      .where('hash', '=', hash)
      .where('expires_at', '>', now)
      .executeTakeFirst();
  }
}
