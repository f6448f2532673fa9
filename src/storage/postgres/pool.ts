import pg from 'pg';
import type { ConnectionSettings } from '../../content/connection-settings.ts';
import { Parameters, withoutParameters } from './parameters.ts';
import type { Sockets } from './sockets.ts';
import { tlsOptions } from './tls.ts';

export interface PostgresAddress {
  url: string;
  settings: ConnectionSettings['postgres'];
}

const TYPES = new pg.TypeOverrides();
// No stored number is beyond what JavaScript holds exactly.
TYPES.setTypeParser(pg.types.builtins.INT8, Number);

const CONNECT_TIMEOUT_MS = 30_000;
const QUERY_TIMEOUT_MS = 60_000;

/** A holder that has stalled or vanished must not keep its locks. In milliseconds, seconds, seconds and probes. */
const SESSION_LIMITS = {
  idle_in_transaction_session_timeout: 20_000,
  tcp_keepalives_idle: 10,
  tcp_keepalives_interval: 2,
  tcp_keepalives_count: 3,
};

/**
 * Run after connecting, as a pooler may drop the options that a connection starts with. The address may tighten a
 * limit.
 */
const SET_UP_SESSION = `
  select set_config('search_path', $1, false)
  union all
  select set_config(name, least(value::int, case source when 'client' then nullif(setting::int, 0) end)::text, false)
    from json_each_text($2) join pg_settings on name = key
  union all
  select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`;

/** To PostgreSQL's clients, a timeout of 0 is none. */
function shorter(ours: number, theirs: number): number {
  return theirs > 0 ? Math.min(ours, theirs) : ours;
}

/** What the address, the environment and the settings ask for, merged. The session's name begins with `name`. */
export function clientConfig({ url, settings }: PostgresAddress, name: string): pg.ClientConfig {
  const [parameters, address] = [new Parameters(url), withoutParameters(url)];
  if (settings.user !== undefined) address.searchParams.set('user', settings.user);
  if (settings.password !== undefined) address.searchParams.set('password', settings.password);
  const theirName = parameters.get('application_name');
  return {
    connectionString: address.href,
    ssl: tlsOptions(parameters, settings.tls),
    sslnegotiation: parameters.get('sslnegotiation') === 'direct' ? 'direct' : 'postgres',
    enableChannelBinding: ['prefer', 'require'].includes(parameters.get('channel_binding') ?? ''),
    application_name: theirName === undefined ? name : `${name} (${theirName})`,
    options: [parameters.inEnvironment('options'), parameters.inAddress('options')].filter(Boolean).join(' '),
    client_encoding: 'utf8',
    types: TYPES,
    keepAlive: true,
    connectionTimeoutMillis: shorter(CONNECT_TIMEOUT_MS, Number(parameters.get('connect_timeout')) * 1000),
    query_timeout: shorter(QUERY_TIMEOUT_MS, Number(parameters.get('query_timeout'))),
  };
}

/** One connection, as with SQLite, which is made again when it is lost. */
export function newPool(
  address: PostgresAddress,
  searchPath: readonly string[],
  name: string,
  sockets: Sockets,
): pg.Pool {
  const pool = new pg.Pool({
    ...clientConfig(address, name),
    stream: () => sockets.open(),
    max: 1,
    idleTimeoutMillis: 0,
    async onConnect(client) {
      // A lost connection shows in the query that next needs it.
      client.on('error', () => undefined);
      await client.query(SET_UP_SESSION, [searchPath.join(','), JSON.stringify(SESSION_LIMITS)]);
    },
  });
  return pool.on('error', () => undefined);
}

/** Whether waiting may help: the server cannot be reached, or is starting or stopping. */
export function isTransient(error: unknown): boolean {
  // PgBouncer gives all its errors the code of a broken connection.
  if (error instanceof Error && /^unsupported startup parameter/.test(error.message)) return false;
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
