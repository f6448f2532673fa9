import type { Database, Tables } from './tables.ts';

export type AccountRow = Tables['accounts'];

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

  find(name: string): Promise<AccountRow | undefined> {
    return this.#database.selectFrom('accounts').selectAll().where('name', '=', name).executeTakeFirst();
  }

  findGameMaster(): Promise<AccountRow | undefined> {
    return this.#database.selectFrom('accounts').selectAll().where('game_master', '=', 1).limit(1).executeTakeFirst();
  }

  async removeToken(hash: string): Promise<void> {
    await this.#database.deleteFrom('tokens').where('hash', '=', hash).execute();
  }

  async addToken(token: Tables['tokens']): Promise<void> {
    await this.#database.transaction().execute(async (transaction) => {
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
    });
  }

  findByToken(hash: string, now: string): Promise<AccountRow | undefined> {
    return this.#database
      .selectFrom('tokens')
      .innerJoin('accounts', 'accounts.name', 'tokens.account')
      .selectAll('accounts')
      .where('hash', '=', hash)
      .where('expires_at', '>', now)
      .executeTakeFirst();
  }
}
