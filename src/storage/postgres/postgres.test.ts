import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync, chownSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { afterAll, afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { need, startedInFolder } from '../../../e2e/server-support.ts';
import { startPgBouncer, startPostgres } from '../../../scripts/servers.mjs';
import { FolderInUse } from '../data-folder.ts';
import { migrate } from '../database.ts';
import { migrationsOf } from '../migrations.ts';
import { appendToJournal, createJournal, readJournal } from '../stores/journal-store.ts';
import { PostgresBackend } from './postgres-backend.ts';

const certificates = mkdtempSync(join(tmpdir(), 'muster-tls-'));
const [CA, KEY, OTHER_CA] = ['own.pem', 'own.key', 'other.pem'].map((name) => join(certificates, name));
const ENTRY = { entry: 0, tick: 1, last_tick: 1, trace: 0, inputs: '[]' };
const options = (text) => `options=${encodeURIComponent(text)}`;

let server = null;
let databases = 0;
/** Of a new database for each test, on a server that takes connections with TLS and without. */
let url = '';

/** Its certificate is for 127.0.0.1, and not for localhost. */
function startWithTls(openssl, folder) {
  for (const name of ['own', 'other']) {
    const request = `req -x509 -newkey rsa:2048 -nodes -keyout ${name}.key -out ${name}.pem -subj /CN=${name}`;
    execFileSync(openssl, [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], {
      cwd: certificates,
      stdio: 'ignore',
    });
  }
  return startPostgres(folder, (data, owner) => {
    for (const [name, from] of Object.entries({ 'server.crt': CA, 'server.key': KEY })) {
      copyFileSync(from, join(data, name));
      chmodSync(join(data, name), 0o600);
      if (owner.uid) chownSync(join(data, name), owner.uid, owner.gid);
    }
    appendFileSync(join(data, 'postgresql.conf'), "ssl = on\nssl_ca_file = 'server.crt'\nfsync = off\n");
    writeFileSync(join(data, 'pg_hba.conf'), 'host all all 127.0.0.1/32 trust\n');
  });
}

async function query(address, text) {
  const client = new pg.Client({ connectionString: address, ssl: false });
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

beforeEach(async (context) => {
  need(context, 'initdb');
  const openssl = need(context, 'openssl');
  server ??= await startedInFolder((folder) => startWithTls(openssl, folder));
  await query(server.url, `create database test${++databases}`);
  url = server.url.replace(/postgres$/, `test${databases}`);
});
afterEach(() => vi.unstubAllEnvs());
afterAll(async () => {
  await server?.stop();
  rmSync(certificates, { recursive: true });
});

function backendAt(address, { realm = 'main', settings = {}, holdsLease = null } = {}) {
  return new PostgresBackend({ url: address, settings }, realm, { holdsLease, onRetry() {} });
}

async function open(backend) {
  const stores = await backend.open(async () => undefined);
  const close = () => Promise.all([stores.database.destroy(), stores.journal.destroy()]);
  onTestFinished(close);
  return { ...stores, close };
}

const ask = (backend, text) => backend.read(async ({ database }) => (await sql.raw(text).execute(database)).rows[0]);
const setEnvironment = (variables) => Object.entries(variables).map(([name, value]) => vi.stubEnv(name, value));
const schemasOf = async (table) =>
  (await query(url, `select schemaname from pg_tables where tablename = '${table}' order by 1`)).map(
    (row) => row.schemaname,
  );

describe('an address with parameters', () => {
  it.each([
    [options('-c statement_timeout=9s'), {}],
    [options('-c search_path=public -c application_name=mine'), {}],
    ['application_name=mine', {}],
    ['', { PGOPTIONS: '--search_path=public', PGAPPNAME: 'mine' }],
  ])('keeps realms apart, and a second process out: ?%s %j', async (parameters, variables) => {
    setEnvironment(variables);
    const address = `${url}?${parameters}`;
    const longer = await open(backendAt(address, { realm: 'main-2' }));
    const first = await open(backendAt(address));
    await appendToJournal(first.journal, { entries: [ENTRY] });
    expect((await readJournal(longer.journal)).entries).toEqual([]);
    expect(await schemasOf('snapshot')).toEqual(['realm_main', 'realm_main_2']);
    expect(await schemasOf('accounts')).toEqual(['muster']);
    await expect(open(backendAt(address))).rejects.toThrow(FolderInUse);
    await first.close();
    expect((await readJournal((await open(backendAt(address))).journal)).entries).toMatchObject([ENTRY]);
  });

  it('has its options, those of the environment and our own', async () => {
    setEnvironment({ PGOPTIONS: '-c work_mem=7MB -c lock_timeout=1s', PGCLIENT_ENCODING: 'latin1' });
    const theirs = '-c lock_timeout=8s -c tcp_keepalives_idle=4 -c tcp_keepalives_count=9 -c synchronous_commit=off';
    const rest = 'statement_timeout=9000&idle_in_transaction_session_timeout=0&query_timeout=0&application_name=mine';
    const backend = backendAt(`${url}?${options(theirs)}&${rest}`);
    const { all } = await ask(backend, 'select json_object_agg(name, current_setting(name)) as all from pg_settings');
    expect(all).toMatchObject({
      work_mem: '7MB',
      lock_timeout: '8s',
      statement_timeout: '9s',
      idle_in_transaction_session_timeout: '20s',
      tcp_keepalives_idle: '4',
      tcp_keepalives_count: '3',
      synchronous_commit: 'on',
      application_name: 'muster (mine)',
    });
    expect(await ask(backend, "select 'Jörg' as name")).toEqual({ name: 'Jörg' });
    await expect(ask(backendAt(`${url}?query_timeout=500`), 'select pg_sleep(0.8)')).rejects.toThrow('timeout');
  });
});

describe('TLS', () => {
  const session = (parameters, tls, variables = {}) => {
    setEnvironment(variables);
    const backend = backendAt(`${url}?${parameters}`, { settings: { tls } });
    return ask(backend, 'select ssl, client_dn from pg_stat_ssl where pid = pg_backend_pid()');
  };

  it('is used if the address, the settings or the environment asks, with the authority from any of them', async () => {
    expect(await session('')).toMatchObject({ ssl: false });
    for (const parameters of ['sslmode=verify-full', 'sslmode=require', 'sslmode=disable', 'ssl=true', 'ssl=0'])
      expect(await session(parameters, { caFile: CA }), parameters).toMatchObject({ ssl: true });
    for (const [parameters, tls] of [
      [`sslrootcert=${CA}`],
      [`sslrootcert=${CA}`, {}],
      [`sslrootcert=${CA}&channel_binding=require&ssl_min_protocol_version=TLSv1.3`, { caFile: CA }],
      ['sslmode=no-verify'],
      ['sslmode=require&uselibpqcompat=true'],
    ])
      expect(await session(parameters, tls), parameters).toMatchObject({ ssl: true });
    expect(await session('', undefined, { PGSSLMODE: 'verify-full', PGSSLROOTCERT: CA })).toMatchObject({ ssl: true });
    expect(await session('sslmode=verify-full', undefined, { PGSSLMODE: 'disable' })).toMatchObject({ ssl: true });
  });

  it("takes the client's certificate from one and the authority from the other", async () => {
    const shown = { ssl: true, client_dn: '/CN=own' };
    expect(await session(`sslrootcert=${CA}`, { certFile: CA, keyFile: KEY })).toEqual(shown);
    expect(await session(`sslcert=${CA}&sslkey=${KEY}`, { caFile: CA })).toEqual(shown);
  });

  it('checks the certificate if either asks for that', async () => {
    for (const [parameters, tls] of [
      ['sslmode=verify-full'],
      ['sslmode=require'],
      ['sslmode=disable&ssl=true'],
      ['channel_binding=require'],
      ['sslmode=no-verify', { caFile: OTHER_CA }],
      ['sslmode=disable', {}],
      ['sslmode=require&uselibpqcompat=true', { caFile: OTHER_CA }],
      [`sslrootcert=${OTHER_CA}`, {}],
    ])
      await expect(session(parameters, tls), parameters).rejects.toThrow('self-signed certificate');
    const byName = `host=localhost&sslmode=verify-ca&uselibpqcompat=true&sslrootcert=${CA}`;
    expect(await session(byName)).toMatchObject({ ssl: true });
    await expect(session(byName, {})).rejects.toThrow('does not match');
  });

  it('refuses what contradicts the settings, is misspelt or cannot be checked', async () => {
    await expect(session(`sslrootcert=${CA}`, { caFile: OTHER_CA })).rejects.toThrow('name different files');
    await expect(session('sslrootcert=no-such.pem')).rejects.toThrow('no-such.pem');
    await expect(session('gssencmode=require')).rejects.toThrow('gssencmode=require');
    await expect(session('', undefined, { PGSSLMODE: 'verify_full' })).rejects.toThrow('sslmode is "verify_full"');
  });
});

describe('tables that version 0.1.0 made in the wrong schema', () => {
  async function misplace(schema, realm = 'main') {
    const pool = new pg.Pool({ connectionString: url, options: `-c search_path=${schema}` });
    const database = new Kysely({ dialect: new PostgresDialect({ pool }) });
    for (const name of [schema, 'muster', `realm_${realm}`]) await pool.query(`create schema if not exists ${name}`);
    await pool.query('create table holder as select 1::bigint as epoch');
    const released = (scope) =>
      Object.fromEntries(Object.entries(migrationsOf(scope)).filter(([name]) => name < '007'));
    await migrate(database, released('shared'), 'muster');
    await migrate(database, released('realm'), `realm_${realm}`);
    await createJournal(database);
    await pool.query('drop table journal_holdings, journal_runs');
    await appendToJournal(database, { entries: [ENTRY] });
    await pool.query("insert into snapshot (format, tick, saved_at, state) values (1, 77, '', '')");
    if (realm === 'main') await pool.query("insert into accounts values ('ann', 'hash', 0, '')");
    await database.destroy();
  }

  it.each(['public', 'muster', 'games', 'realm_main'])('are moved from %s, and nothing else is', async (schema) => {
    await misplace(schema);
    await query(url, 'create table public.invoices (id int); create schema shop; create table shop.accounts (id int)');
    if (schema === 'games') await query(url, 'create table realm_main.holder (); create table realm_main.journal ()');
    await expect(backendAt(url).exists()).rejects.toThrow(`are in the schema ${schema}. Start the realm once`);
    const { database, journal } = await open(backendAt(url));
    expect(await database.selectFrom('snapshot').select('tick').execute()).toEqual([{ tick: 77 }]);
    expect(await database.selectFrom('accounts').select('name').execute()).toEqual([{ name: 'ann' }]);
    expect((await readJournal(journal)).entries).toMatchObject([ENTRY]);
    const elsewhere = "select tablename from pg_tables where schemaname in ('public', 'games', 'shop') order by 1";
    expect(await query(url, elsewhere)).toEqual([{ tablename: 'accounts' }, { tablename: 'invoices' }]);
    expect(await schemasOf('characters')).toEqual(['realm_main']);
  });

  it('keep the journal that the realm has written since the options were dropped', async () => {
    await misplace('muster');
    await query(
      url,
      'create table realm_main.journal as table muster.journal; update realm_main.journal set tick = 78',
    );
    expect((await readJournal((await open(backendAt(url))).journal)).entries).toMatchObject([{ tick: 78 }]);
  });

  it('are not given to another realm', async () => {
    await misplace('public');
    await open(backendAt(url, { realm: 'second' }));
    expect(await schemasOf('snapshot')).toEqual(['public', 'realm_second']);
    await open(backendAt(url));
    expect(await schemasOf('snapshot')).toEqual(['realm_main', 'realm_second']);
  });

  it('stay where they are if it is unclear whose they are', async () => {
    await misplace('public');
    await misplace('games', 'second');
    await expect(open(backendAt(url))).rejects.toThrow('They may be in games or public');
    expect(await schemasOf('snapshot')).toEqual(['games', 'public']);
  });
});

describe('PgBouncer', () => {
  async function bouncer(context, settings) {
    need(context, 'pgbouncer');
    const started = await startedInFolder((folder) => startPgBouncer(folder, url, settings));
    onTestFinished(() => started.stop('SIGTERM').then(() => started.stop()));
    return started.url;
  }

  it.for([
    ['', {}],
    [options('-c search_path=public'), { ignore_startup_parameters: 'options', application_name_add_host: 1 }],
  ])('works in session mode: ?%s', async ([parameters, settings], context) => {
    const address = `${await bouncer(context, { pool_mode: 'session', default_pool_size: 4, ...settings })}?${parameters}`;
    const first = await open(backendAt(address));
    await appendToJournal(first.journal, { entries: [ENTRY] });
    expect(await schemasOf('journal')).toEqual(['realm_main']);
    await expect(open(backendAt(address))).rejects.toThrow(FolderInUse);
    await first.close();
    const second = await open(backendAt(address));
    expect((await readJournal(second.journal)).entries).toMatchObject([ENTRY]);
    await open(backendAt(url, { holdsLease: () => true }));
    await expect(appendToJournal(second.journal, { entries: [{ ...ENTRY, entry: 1 }] })).rejects.toThrow();
  });

  it.for([
    { pool_mode: 'transaction' },
    { pool_mode: 'transaction', ignore_startup_parameters: 'options' },
    { pool_mode: 'transaction', server_round_robin: 1 },
    { pool_mode: 'statement' },
  ])('is refused before anything is made or set: %j', async (settings, context) => {
    const address = await bouncer(context, settings);
    await Promise.all([1, 2].map(() => query(address, 'select pg_sleep(0.1)')));
    await expect(open(backendAt(address))).rejects.toThrow('Set pool_mode = session');
    expect(await schemasOf('holder')).toEqual([]);
    expect(await query(address, 'show search_path')).toEqual([{ search_path: '"$user", public' }]);
  });

  it('says at once which parameter it does not take', async (context) => {
    const address = `${await bouncer(context, {})}?statement_timeout=9000`;
    const onRetry = (error) => expect.unreachable(`It tried again after: ${error.code}`);
    const backend = new PostgresBackend({ url: address, settings: {} }, 'main', { holdsLease: null, onRetry });
    await expect(backend.exists()).rejects.toThrow('unsupported startup parameter: statement_timeout');
  });
});
