import type { BattleReport, BattlesPort } from '../../features/siege/protocol/battle-report.ts';
import { battleReportSchema } from '../../features/siege/protocol/battle-report.ts';
import type { Announcement } from '../../protocol/events.ts';
import type { Database } from '../tables.ts';
import { UnsavedRows } from './unsaved-rows.ts';

export interface BattleRow {
  tick: number;
  report: BattleReport;
}

export function battleRowsOf(tick: number, announcements: readonly Announcement[]): BattleRow[] {
  const rows: BattleRow[] = [];
  for (const { event } of announcements)
    if (event.type === 'BATTLE_RECORDED') rows.push({ tick, report: event.report });
  return rows;
}

export class BattleStore implements BattlesPort {
  readonly unsaved = new UnsavedRows<BattleRow>();
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async write(transaction: Database, snapshotTick: number): Promise<void> {
    // A commit whose answer was lost may have stored it after all.
    for (const { report } of this.unsaved.upTo(snapshotTick))
      await transaction
        .insertInto('battle_reports')
        .values({
          number: report.number,
          ended_at: new Date(report.endedAt).toISOString(),
          report: JSON.stringify(report),
        })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }

  async find(number: number): Promise<BattleReport | null> {
    const unsaved = this.unsaved.all.find(({ report }) => report.number === number);
    if (unsaved) return unsaved.report;
    const row = await this.#database
      .selectFrom('battle_reports')
      .select('report')
      .where('number', '=', number)
      .executeTakeFirst();
    return row ? battleReportSchema.parse(JSON.parse(row.report)) : null;
  }
}
