// Each write runs in a transaction that first checks, and locks, the number that its process drew on taking the realm.
// Whoever takes the realm next draws a higher one, after which no write of the earlier holder can commit.
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresDialect,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import type { Pool } from 'pg';
import { Fenced } from '../backend.ts';

export interface Fence {
  epoch: number;
  schema: string;
  /** Throws a `Fenced` if the realm is known to be lost without asking the database. */
  guard(): void;
}

function isRead({ query, sql }: CompiledQuery): boolean {
  return query.kind === 'SelectQueryNode' || (query.kind === 'RawNode' && /^\s*select\b/i.test(sql));
}

class FencedConnection implements DatabaseConnection {
  readonly inner: DatabaseConnection;
  readonly #fence: Fence;
  #inTransaction = false;

  constructor(inner: DatabaseConnection, fence: Fence) {
    this.inner = inner;
    this.#fence = fence;
  }

  async begin(): Promise<void> {
    this.#fence.guard();
    await this.inner.executeQuery(CompiledQuery.raw('begin'));
    this.#inTransaction = true;
    try {
      // Another realm's holder may have drawn the same number.
      const check = CompiledQuery.raw('select 1 from holder where epoch = $1 and current_schema() = $2 for share', [
        this.#fence.epoch,
        this.#fence.schema,
      ]);
      if ((await this.inner.executeQuery(check)).rows.length === 0)
        throw new Fenced('Another process has taken the realm over.');
    } catch (error) {
      await this.rollBack();
      throw error;
    }
  }

  async commit(): Promise<void> {
    this.#inTransaction = false;
    await this.inner.executeQuery(CompiledQuery.raw('commit'));
  }

  /** If the connection is gone, so is the transaction, and the first error is the one to tell. */
  async rollBack(): Promise<void> {
    this.#inTransaction = false;
    await this.inner.executeQuery(CompiledQuery.raw('rollback')).catch(() => undefined);
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.#inTransaction || isRead(query)) return this.inner.executeQuery(query);
    await this.begin();
    try {
      const result = await this.inner.executeQuery<Row>(query);
      await this.commit();
      return result;
    } catch (error) {
      await this.rollBack();
      throw error;
    }
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield this.executeQuery<Row>(query);
  }
}

class FencedDriver implements Driver {
  readonly #inner: Driver;
  readonly #fence: Fence;

  constructor(inner: Driver, fence: Fence) {
    this.#inner = inner;
    this.#fence = fence;
  }

  init(): Promise<void> {
    return this.#inner.init();
  }

  async acquireConnection(): Promise<FencedConnection> {
    return new FencedConnection(await this.#inner.acquireConnection(), this.#fence);
  }

  beginTransaction(connection: FencedConnection, _: TransactionSettings): Promise<void> {
    return connection.begin();
  }

  commitTransaction(connection: FencedConnection): Promise<void> {
    return connection.commit();
  }

  rollbackTransaction(connection: FencedConnection): Promise<void> {
    return connection.rollBack();
  }

  releaseConnection({ inner }: FencedConnection): Promise<void> {
    return this.#inner.releaseConnection(inner);
  }

  destroy(): Promise<void> {
    return this.#inner.destroy();
  }
}

export function fencedPostgres(pool: Pool, fence: Fence): Dialect {
  const plain = new PostgresDialect({ pool });
  return {
    createDriver: () => new FencedDriver(plain.createDriver(), fence),
    createAdapter: () => plain.createAdapter(),
    createQueryCompiler: () => plain.createQueryCompiler(),
    createIntrospector: (database) => plain.createIntrospector(database),
  };
}
