// What a player is told when the database fails. It names no file and no address: those go to the log.
import { Rejection } from '../protocol/typed/words.ts';
import type { Log } from './host.ts';

/** By SQLite's result codes and PostgreSQL's SQLSTATEs. The first that fits counts. */
const CAUSES = [
  { pattern: /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|53100)$/, code: 'disk-full', words: "The server's disk is full" },
  { pattern: /^(SQLITE_READONLY|25006$)/, code: 'database-read-only', words: "The realm's database is read-only" },
  { pattern: /^SQLITE_BUSY/, code: 'database-locked', words: "Another program has locked the realm's database" },
  {
    pattern: /^(SQLITE_|(?!08|57P)(\d|XX|P0))/,
    code: 'database-failed',
    words: "The realm's database cannot be read or written",
  },
];
const UNREACHABLE = { code: 'database-unreachable', words: "The realm's database cannot be reached" };

export class DatabaseFailure extends Rejection {
  constructor(cause: unknown) {
    const theirs = cause instanceof Error && 'code' in cause ? String(cause.code) : '';
    const { code, words } = CAUSES.find(({ pattern }) => pattern.test(theirs)) ?? UNREACHABLE;
    super(code, `${words}. Try again later, or tell the operator.`);
    this.cause = cause;
  }
}

export function refuseForDatabase(cause: unknown): never {
  throw new DatabaseFailure(cause);
}

/** Logs a database failure, which the operator has to mend. Other refusals are not logged. */
export function logCauseOf(refusal: unknown, log: Log): void {
  if (refusal instanceof DatabaseFailure)
    log.error({ err: refusal.cause }, 'A request was refused, as the database failed.');
}
