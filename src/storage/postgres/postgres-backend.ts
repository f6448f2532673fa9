// Each realm has a schema of its own. The accounts are in one that all realms of the database share.
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, PostgresDialect, sql } from 'kysely';
import { redactUrl } from '../../kernel/redact-url.ts';
import { type Backend, Fenced, type Stores } from '../backend.ts';
import { copyTables, tablesOf } from '../copy-tables.ts';
import { FolderInUse } from '../data-folder.ts';
import { hasTable, isOutdated, migrate, migrationsRunIn, using } from '../database.ts';
import { migrationsOf } from '../migrations.ts';
import { createJournal } from '../stores/journal-store.ts';
import { readSources, type Sources } from '../stores/sources-store.ts';
import type { Database, Tables } from '../tables.ts';
import { fencedPostgres } from './fence.ts';
import { moveMisplacedTables, refuseMisplacedTables } from './misplaced-tables.ts';
import { isTransient, newPool, type PostgresAddress } from './pool.ts';
import { refuseSharedSessions } from './pooler.ts';
import { Sockets } from './sockets.ts';

const SHARED_SCHEMA = 'muster';
const SHARED_TABLES = ['accounts', 'tokens'];
const RETRY_MS = 2000;
const MOST_TRIES = 10;
/** Any number that no other program uses for its advisory lock. */
const SET_UP_LOCK = 0x6d757374;

export interface Claim {
  /** For a node. With a lease, it may end the earlier holder's sessions. Without one, it gives way to them. */
  holdsLease: (() => boolean) | null;
  onRetry(error: unknown): void;
}

export class PostgresBackend implements Backend {
  readonly flag = '--database';
  readonly label: string;
  readonly journalLabel: string;
  readonly #address: PostgresAddress;
  readonly #schema: string;
  readonly #claim: Claim;
  readonly #sockets = new Sockets();
  #hasOwnSessions = false;

  constructor(address: PostgresAddress, realm: string, claim: Claim) {
    this.label = `the realm "${realm}" in ${redactUrl(address.url)}`;
    this.journalLabel = `the journal of ${this.label}`;
    this.#address = address;
    this.#schema = `realm_${realm.replaceAll('-', '_')}`;
    this.#claim = claim;
  }

  exists(): Promise<boolean> {
    return this.read(async ({ database }) => {
      if (!(await hasTable(database, 'snapshot'))) return false;
      return (await database.selectFrom('snapshot').select('tick').limit(1).execute()).length > 0;
    });
  }

  sources(): Promise<Sources | null> {
    return this.#using([this.#schema], readSources);
  }

  async open(beforeMigrating: () => Promise<unknown>): Promise<Stores> {
    const epoch = await this.#using([this.#schema], (database) => this.#take(database));
    const fence = { epoch, schema: this.#schema, guard: () => this.guard() };
    const connect = (): Database => {
      const pool = newPool(this.#address, [this.#schema, SHARED_SCHEMA], this.#holderName, this.#sockets);
      return new Kysely<Tables>({ dialect: fencedPostgres(pool, fence) });
    };
    const [database, journal] = [connect(), connect()];
    try {
      await this.#using([SHARED_SCHEMA], async (shared) => {
        if ((await isOutdated(shared, 'shared')) || (await isOutdated(database, 'realm'))) await beforeMigrating();
        await migrate(shared, migrationsOf('shared'), SHARED_SCHEMA);
      });
      await migrate(database, migrationsOf('realm'), this.#schema);
      await createJournal(journal);
      return { database, journal };
    } catch (error) {
      await Promise.all([database.destroy(), journal.destroy()]);
      throw error;
    }
  }

  guard(): void {
    if (this.#claim.holdsLease?.() === false) throw new Fenced('This node has lost its lease on the realm.');
  }

  disconnect(): void {
    this.#sockets.cut();
  }

  read<T>(work: (stores: Stores) => Promise<T>): Promise<T> {
    return this.#using([this.#schema, SHARED_SCHEMA], (database) =>
      database
        .transaction()
        .setIsolationLevel('repeatable read')
        .execute(async (moment) => {
          await refuseMisplacedTables(moment, this.#schema, SHARED_SCHEMA);
          return work({ database: moment, journal: moment });
        }),
    );
  }

  async copyInto(file: string): Promise<void> {
    const sharedRun = await this.#using([SHARED_SCHEMA], migrationsRunIn);
    await this.read(async ({ database }) => {
      await isOutdated(database, 'realm');
      const run = [...sharedRun, ...(await migrationsRunIn(database))];
      await using(file, async (copy) => {
        await migrate(
          copy,
          Object.fromEntries(Object.entries(migrationsOf('all')).filter(([name]) => run.includes(name))),
        );
        const tables = await tablesOf(copy);
        await copy.transaction().execute((transaction) => copyTables(database, transaction, tables));
      });
    });
  }

  /**
   * Replaces the realm with that in a SQLite database of this version, at one stroke. Accounts that are missing are
   * added.
   */
  async replaceWith(source: Database, { database }: Stores): Promise<void> {
    const tables = (await tablesOf(source)).filter((table) => !SHARED_TABLES.includes(table));
    const accounts = await source.selectFrom('accounts').selectAll().execute();
    await database.transaction().execute(async (transaction) => {
      const known = new Map(
        (await transaction.selectFrom('accounts').selectAll().execute()).map((row) => [row.name, row]),
      );
      const taken = accounts.filter(
        ({ name, created_at }) => (known.get(name)?.created_at ?? created_at) !== created_at,
      );
      if (taken.length > 0) {
        const names = taken.map(({ name }) => name).join(', ');
        throw new Error(
          `the database has other accounts with these names, whose owners would get the characters: ${names}`,
        );
      }
      for (const account of accounts.filter(({ name }) => !known.has(name)))
        await transaction.insertInto('accounts').values(account).execute();
      for (const table of tables) await sql`delete from ${sql.table(table)}`.execute(transaction);
      await copyTables(source, transaction, tables);
    });
  }

  get #holderName(): string {
    return `muster ${this.#schema}`;
  }

  /** Draws the next epoch, which shuts every earlier holder out. */
  async #take(database: Database): Promise<number> {
    const holders = sql`from pg_stat_activity
      where datname = current_database() and starts_with(application_name || ' ', ${`${this.#holderName} `})`;
    this.guard();
    if (this.#claim.holdsLease) await sql`select pg_terminate_backend(pid) ${holders}`.execute(database);
    for (
      let looks = 0;
      !this.#claim.holdsLease && (await sql`select 1 ${holders}`.execute(database)).rows.length > 0;
      looks++
    ) {
      // The sessions of a process that has just ended take a moment to go.
      if (looks === 10)
        throw new FolderInUse(`Another process is running ${this.label}. Stop it, or choose another --realm.`);
      await sleep(100);
    }
    return database.transaction().execute(async (transaction) => {
      await sql`select pg_advisory_xact_lock(${SET_UP_LOCK})`.execute(transaction);
      for (const schema of [SHARED_SCHEMA, this.#schema])
        await sql`create schema if not exists ${sql.id(schema)}`.execute(transaction);
      await moveMisplacedTables(transaction, this.#schema, SHARED_SCHEMA);
      await sql`create table if not exists holder as select 0::bigint as epoch`.execute(transaction);
      this.guard();
      const { rows } = await sql<{ epoch: number }>`update holder set epoch = epoch + 1 returning epoch`.execute(
        transaction,
      );
      return rows[0]?.epoch ?? 0;
    });
  }

  /** On a connection that is not fenced, once the server answers. */
  async #using<T>(searchPath: readonly string[], work: (database: Database) => Promise<T>): Promise<T> {
    const pool = newPool(this.#address, searchPath, 'muster', this.#sockets);
    const database = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
    try {
      await this.#reach(database);
      return await work(database);
    } finally {
      await database.destroy();
    }
  }

  async #reach(database: Database): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        if (!this.#hasOwnSessions) await refuseSharedSessions(this.#address);
        this.#hasOwnSessions = true;
        await sql`select 1`.execute(database);
        return;
      } catch (error) {
        if (!isTransient(error) || tries === MOST_TRIES) throw error;
        this.#claim.onRetry(error);
        await sleep(RETRY_MS);
      }
    }
  }
}
