import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import pLimit from 'p-limit';

type Answer<Row> = QueryResult<Row> | { failure: string; code?: string };

/** What SQLite has reported, and of which file. */
export class SqliteFault extends Error {
  override readonly name = 'SqliteFault';
  readonly file: string;
  readonly code: string | undefined;

  constructor(file: string, message: string, code: string | undefined) {
    super(message);
    this.file = file;
    this.code = code;
  }

  get isDamage(): boolean {
    return /^SQLITE_(CORRUPT|NOTADB)/.test(this.code ?? '');
  }
}

/** One connection on a worker thread, lent to one user at a time. */
class ThreadedDriver implements Driver, DatabaseConnection {
  readonly #file: string;
  readonly #worker: Worker;
  readonly #exited: Promise<unknown>;
  readonly #inTurn = pLimit(1);
  #release = (): void => undefined;
  #crash: Error | null = null;

  constructor(file: string, readonly: boolean) {
    this.#file = file;
    this.#worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), {
      workerData: { file, readonly },
      execArgv: [],
    });
    this.#exited = new Promise((resolve) => this.#worker.once('exit', resolve));
    this.#worker.on('error', (error) => {
      this.#crash = error;
    });
    // It keeps the program alive only while a statement runs.
    this.#worker.unref();
  }

  /** The worker opens the file on the first query, which thereby gets any error. */
  async init(): Promise<void> {}

  acquireConnection(): Promise<DatabaseConnection> {
    return new Promise((lend) => {
      const holdUntilReleased = (): Promise<void> =>
        new Promise((release) => {
          this.#release = release;
          lend(this);
        });
      void this.#inTurn(holdUntilReleased);
    });
  }

  async releaseConnection(): Promise<void> {
    this.#release();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#crash) throw this.#crash;
    this.#worker.postMessage({ sql, parameters });
    this.#worker.ref();
    const answer: Answer<Row> = (await once(this.#worker, 'message').finally(() => this.#worker.unref()))[0];
    if ('failure' in answer) throw new SqliteFault(this.#file, answer.failure, answer.code);
    return answer;
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield this.executeQuery<Row>(query);
  }

  beginTransaction(): Promise<void> {
    return this.#execute('begin immediate');
  }

  commitTransaction(): Promise<void> {
    return this.#execute('commit');
  }

  rollbackTransaction(): Promise<void> {
    return this.#execute('rollback');
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.#crash ??= new Error('The database is closed.');
    this.#worker.ref();
    this.#worker.postMessage('close');
    await this.#exited;
    await this.releaseConnection();
  }

  async #execute(sql: string): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(sql));
  }
}

/** SQLite can undo changes to the schema, so a migration that is cut short leaves no trace. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** SQLite whose statements run on a thread of their own, so that no tick waits for the disk. */
export function threadedSqlite(file: string, readonly: boolean): Dialect {
  return {
    createDriver: () => new ThreadedDriver(file, readonly),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
}
