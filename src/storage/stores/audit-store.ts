import type { Database, Tables } from '../tables.ts';

export type AuditEntry = Omit<Tables['audit'], 'number'>;

export const AUDIT_ENTRIES_KEPT = 50_000;

/** The newest console lines, with who gave them and how they ended. */
export class AuditStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async add(entry: AuditEntry): Promise<void> {
    await this.#database.transaction().execute(async (transaction) => {
      const last = await transaction
        .selectFrom('audit')
        .select('number')
        .orderBy('number', 'desc')
        .limit(1)
        .executeTakeFirst();
      const number = (last?.number ?? 0) + 1;
      await transaction
        .insertInto('audit')
        .values({ number, ...entry })
        .execute();
      await transaction
        .deleteFrom('audit')
        .where('number', '<=', number - AUDIT_ENTRIES_KEPT)
        .execute();
    });
  }

  /** The oldest of them first. */
  async latest(count: number): Promise<AuditEntry[]> {
    const entries = await this.#database
      .selectFrom('audit')
      .select(['at', 'who', 'via', 'address', 'line', 'outcome'])
      .orderBy('number', 'desc')
      .limit(count)
      .execute();
    return entries.reverse();
  }
}
