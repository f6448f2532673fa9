import type { Database, Tables } from '../tables.ts';

type SanctionRow = Tables['sanctions'];

/** Mutes and bans. They are few and are asked about at every line of chat, so all are kept in memory too. */
export class SanctionStore {
  readonly #database: Database;
  #rows: SanctionRow[];

  private constructor(database: Database, rows: SanctionRow[]) {
    this.#database = database;
    this.#rows = rows;
  }

  static async open(database: Database): Promise<SanctionStore> {
    return new SanctionStore(database, await database.selectFrom('sanctions').selectAll().execute());
  }

  inForce(): SanctionRow[] {
    const now = new Date().toISOString();
    return this.#rows.filter(({ until }) => until === null || until > now);
  }

  find(account: string, kind: SanctionRow['kind']): SanctionRow | undefined {
    return this.inForce().find((row) => row.account === account && row.kind === kind);
  }

  /** Replaces the account's earlier one of that kind. */
  async impose(row: SanctionRow): Promise<void> {
    await this.#database
      .insertInto('sanctions')
      .values(row)
      .onConflict((conflict) => conflict.columns(['account', 'kind']).doUpdateSet({ until: row.until }))
      .execute();
    this.#rows = [...this.#without(row.account, row.kind), row];
  }

  async lift(account: string, kind: SanctionRow['kind']): Promise<void> {
    await this.#database.deleteFrom('sanctions').where('account', '=', account).where('kind', '=', kind).execute();
    this.#rows = this.#without(account, kind);
  }

  #without(account: string, kind: SanctionRow['kind']): SanctionRow[] {
    return this.#rows.filter((row) => row.account !== account || row.kind !== kind);
  }
}
