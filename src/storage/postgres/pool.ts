import { readFileSync } from 'node:fs';
import pg from 'pg';
import type { ConnectionSettings } from '../../content/connection-settings.ts';

export interface PostgresAddress {
  url: string;
  settings: ConnectionSettings['postgres'];
}

const TYPES = new pg.TypeOverrides();
// No stored number is beyond what JavaScript holds exactly.
TYPES.setTypeParser(pg.types.builtins.INT8, Number);

/** A holder that has stalled or vanished must not keep its locks. */
const SESSION_OPTIONS = [
  'idle_in_transaction_session_timeout=20s',
  'tcp_keepalives_idle=10',
  'tcp_keepalives_interval=2',
  'tcp_keepalives_count=3',
];

/** One connection, as with SQLite, which is made again when it is lost. */
export function newPool({ url, settings }: PostgresAddress, searchPath: readonly string[], name: string): pg.Pool {
  const { user, password, tls } = settings;
  const read = (file: string | undefined): Buffer | undefined => (file === undefined ? undefined : readFileSync(file));
  // What the address says overrides all other options, even where it is silent on the user.
  const address = new URL(url);
  if (user !== undefined) address.searchParams.set('user', user);
  if (password !== undefined) address.searchParams.set('password', password);
  const pool = new pg.Pool({
    connectionString: address.href,
    ssl: tls && { ca: read(tls.caFile), cert: read(tls.certFile), key: read(tls.keyFile) },
    application_name: name,
    options: [`search_path=${searchPath.join(',')}`, ...SESSION_OPTIONS].map((option) => `-c ${option}`).join(' '),
    types: TYPES,
    max: 1,
    idleTimeoutMillis: 0,
    keepAlive: true,
    connectionTimeoutMillis: 30_000,
    query_timeout: 60_000,
  });
  // A lost connection shows in the query that next needs it.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

/** Whether waiting may help: the server cannot be reached, or is starting or stopping. */
export function isPassing(error: unknown): boolean {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const isNetwork = [
    'ECONNREFUSED',
    'ECONNRESET',
    'ETIMEDOUT',
    'EHOSTUNREACH',
    'ENETUNREACH',
    'ENOTFOUND',
    'EAI_AGAIN',
  ].includes(code);
  return (
    isNetwork || /^(57P0|08)/.test(code) || (error instanceof Error && /^Connection terminated/.test(error.message))
  );
}
