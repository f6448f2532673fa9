import pLimit from 'p-limit';
import { z } from 'zod';
import {
  type NewReport,
  type PlayerReport,
  type ReportHeading,
  reportedLineSchema,
} from '../../protocol/player-reports.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import type { Database, Tables } from '../tables.ts';

export const OPEN_REPORTS_PER_ACCOUNT = 10;
export const MOST_OPEN_REPORTS = 500;
export const CLOSED_REPORTS_KEPT = 500;

const linesSchema = z.array(reportedLineSchema);

function headingOf(row: Omit<Tables['reports'], 'lines'>): ReportHeading {
  return {
    number: row.number,
    at: row.at,
    reporter: { name: row.reporter, account: row.reporter_account },
    reported: { name: row.reported, account: row.reported_account },
    closedAt: row.closed_at,
  };
}

/** What players have reported of each other. An open report is never dropped to make room. */
export class ReportStore {
  readonly #database: Database;
  /** In PostgreSQL, two additions at once would take the same number. */
  readonly #inTurn = pLimit(1);

  constructor(database: Database) {
    this.#database = database;
  }

  /** Gives its number. Rejects with a `Rejection` if too many are open. */
  add(report: NewReport): Promise<number> {
    return this.#inTurn(() => this.#insert(report));
  }

  /** The newest first. */
  async list(state: 'open' | 'closed'): Promise<ReportHeading[]> {
    const rows = await this.#database
      .selectFrom('reports')
      .select(['number', 'at', 'reporter', 'reporter_account', 'reported', 'reported_account', 'closed_at'])
      .where('closed_at', state === 'open' ? 'is' : 'is not', null)
      .orderBy('number', 'desc')
      .execute();
    return rows.map(headingOf);
  }

  async find(number: number): Promise<PlayerReport | null> {
    const row = await this.#database.selectFrom('reports').selectAll().where('number', '=', number).executeTakeFirst();
    return row ? { ...headingOf(row), lines: linesSchema.parse(JSON.parse(row.lines)) } : null;
  }

  async close(number: number): Promise<void> {
    await this.#database
      .updateTable('reports')
      .set({ closed_at: new Date().toISOString() })
      .where('number', '=', number)
      .execute();
    const closed = this.#database.selectFrom('reports').select('number').where('closed_at', 'is not', null);
    await this.#database
      .deleteFrom('reports')
      .where('closed_at', 'is not', null)
      .where('number', 'not in', closed.orderBy('number', 'desc').limit(CLOSED_REPORTS_KEPT))
      .execute();
  }

  async #insert({ reporter, reported, lines }: NewReport): Promise<number> {
    const rows = await this.#database
      .selectFrom('reports')
      .select(['number', 'reporter_account', 'closed_at'])
      .execute();
    const open = rows.filter((row) => row.closed_at === null);
    const own = open.filter((row) => row.reporter_account === reporter.account);
    if (own.length >= OPEN_REPORTS_PER_ACCOUNT || open.length >= MOST_OPEN_REPORTS) {
      throw new Rejection('too-many-reports', 'Too many reports are waiting for a game master. Try again later.');
    }
    const number = Math.max(0, ...rows.map((row) => row.number)) + 1;
    await this.#database
      .insertInto('reports')
      .values({
        number,
        at: new Date().toISOString(),
        reporter: reporter.name,
        reporter_account: reporter.account,
        reported: reported.name,
        reported_account: reported.account,
        lines: JSON.stringify(lines),
        closed_at: null,
      })
      .execute();
    return number;
  }
}
