import pg from 'pg';
import { clientConfig, type PostgresAddress } from './pool.ts';

/** Uneven, so that a pooler that deals its sessions out in turn cannot keep giving each client the same one. */
const TURNS = [0, 0, 1, 1, 0, 1, 0, 0, 0, 1, 1, 1];

/** Throws unless each connection keeps one session of the server to itself. It leaves nothing set in any of them. */
export async function refuseSharedSessions(address: PostgresAddress): Promise<void> {
  const clients = [0, 1].map(() => new pg.Client(clientConfig(address, 'muster')).on('error', () => undefined));
  try {
    for (const client of clients) await client.connect();
    const [sessions, pairs] = [new Set<unknown>(), new Set<string>()];
    for (const turn of TURNS) {
      const session = (await clients[turn]?.query<{ pid: number }>('select pg_backend_pid() as pid'))?.rows[0]?.pid;
      sessions.add(session);
      pairs.add(`${turn} ${session}`);
    }
    if (sessions.size !== clients.length || pairs.size !== clients.length) {
      throw new Error(
        'a pooler such as PgBouncer shares its sessions between connections, and Muster needs its own. ' +
          'Set pool_mode = session, or connect to PostgreSQL directly',
      );
    }
  } finally {
    await Promise.all(clients.map((client) => client.end()));
  }
}
