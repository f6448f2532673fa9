import type { Logger } from 'pino';
import type { ConsoleHost } from '../../console/host.ts';
import { isKnownLine } from '../../console/parse.ts';
import { type ConsoleReply, runLine, shownLine } from '../../console/run.ts';
import type { Caller } from '../../play/host.ts';
import type { AuditStore } from '../../storage/stores/audit-store.ts';
import { withWatchdog } from '../persistence/watchdog.ts';

type Log = Pick<Logger, 'info' | 'error'>;

/** Whoever runs the server. No account can have this name. */
const OWNER = '(owner)';
const LONGEST_ENTRY = 500;

/** The routes to the console that only the server's operator can use. */
export type OperatorRoute = 'terminal' | 'socket' | 'program' | 'nats';

/** With control characters spelt out, an entry can neither pose as two nor steer the terminal that shows it. */
function printable(text: string): string {
  const spelt = text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
  return spelt.length > LONGEST_ENTRY ? `${spelt.slice(0, LONGEST_ENTRY)}…` : spelt;
}

/** The console of a running realm. Each line is in the audit log before its reply is given. */
export class AuditedConsole {
  readonly #host: ConsoleHost;
  readonly #store: AuditStore;
  readonly #log: Log;

  constructor(host: ConsoleHost, store: AuditStore, log: Log) {
    this.#host = host;
    this.#store = store;
    this.#log = log;
  }

  /** Never rejects. */
  async run(typed: string, caller: Caller | OperatorRoute): Promise<ConsoleReply> {
    const at = new Date().toISOString();
    const reply = await runLine(this.#host, typed).catch((error: unknown) => this.#failure(typed, error));
    const source =
      typeof caller === 'string'
        ? { who: OWNER, via: caller, address: null }
        : { who: caller.account, via: caller.via, address: printable(caller.address) };
    const entry = { at, ...source, line: this.#recordOf(reply.line), outcome: reply.ok ? 'ok' : reply.error };
    // A game master can push entries out of the table with more lines, but not out of the log.
    if (typeof caller !== 'string') this.#log.info(entry, 'A game master gave a console line.');
    // With a full disk or a database that hangs, the operator needs the console most. So the line stands, and the log
    // has it.
    await new Promise((resolve, reject) => {
      withWatchdog(this.#store.add(entry), () => reject(new Error('The database does not answer.'))).then(
        resolve,
        reject,
      );
    }).catch((error: unknown) => this.#log.error({ err: error, ...entry }, 'A line is missing from the audit log.'));
    return reply;
  }

  /** Only the first word of an unknown line is kept, as it may be a misspelt one with a password in it. */
  #recordOf(line: string): string {
    const { plugins } = this.#host.realm.engine.content;
    return printable(isKnownLine(line, plugins) ? line : line.replace(/\s.*/s, ' …'));
  }

  #failure(typed: string, error: unknown): ConsoleReply {
    const line = shownLine(typed);
    this.#log.error({ err: error, line: this.#recordOf(line) }, 'A console line failed.');
    const message = 'The server could not do that. Its log has the cause.';
    return { type: 'REPLY', line, ok: false, error: 'server-error', message };
  }
}
