import { once } from 'node:events';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { every } from '../../cluster/every.ts';
import type { Engine } from '../../game/engine.ts';
import type { ZoneHostPool } from '../../threads/zone-host-pool.ts';
import { createHttpServer } from '../../web/http.ts';
import { serveObservatory } from '../../web/observatory/routes.ts';
import { acceptSocket } from '../../web/play/connection.ts';
import { openConsole } from '../console-socket/open-console.ts';
import { DEFAULT_BOTS, type RealmOptions } from '../options.ts';
import { RealmStore } from '../persistence/realm-store.ts';
import type { Setup } from '../setup.ts';
import { applyInputs } from './apply-inputs.ts';
import { clientDir } from './client-dir.ts';
import { LiveRealm } from './live-realm.ts';
import { openEngine } from './open-engine.ts';
import { clockCorrection, clockIn } from './wall-clock.ts';

type Closer = () => unknown;

/** Logins end in the database, which other realms and the operator write to as well, so it has to be asked. */
const LOGIN_REVIEW_MS = 2000;

/** What differs between a realm that serves its own players and one on a node. */
export interface HostingOptions<Entrance> {
  log: Logger;
  hostName?: string;
  origins: readonly string[];
  /** False if its entrance serves them in another way. */
  servesMetrics: boolean;
  startHostPool(): Promise<ZoneHostPool>;
  /**
   * Lets players in. The HTTP server is not listening yet. Whatever is given to `atTheEnd` is closed when the realm has
   * stopped.
   */
  open(realm: LiveRealm, http: FastifyInstance, atTheEnd: (close: Closer) => void): Promise<Entrance>;
  /** Before players are logged out. */
  onStopping?(): void;
}

export interface Run<Entrance> {
  realm: LiveRealm;
  entrance: Entrance;
  /** Of the one-time link that creates the operator's account. Null if there is a game master. */
  setupSecret: string | null;
  stop(): Promise<void>;
  stopped: Promise<void>;
}

/** Whoever was online at a crash is logged out before anyone can connect. */
async function restartedEngine(
  setup: Setup,
  realmStore: RealmStore,
  options: RealmOptions,
  hostName?: string,
): Promise<Engine> {
  const { timeZone } = setup.settings;
  const fallback = { bots: DEFAULT_BOTS, clock: timeZone === null ? undefined : clockIn(timeZone, Date.now()) };
  const { engine, updates } = await openEngine(setup, realmStore, { ...options, fallback, hostName });
  const correction = clockCorrection(timeZone, engine.clock, Date.now());
  applyInputs(engine, [...updates, ...(correction ? [correction] : []), { type: 'restarted' }], () => engine.step());
  return engine;
}

/** Calls them in reverse order, and goes on if one throws. */
async function closeAll(closers: Closer[]): Promise<void> {
  const close = closers.pop();
  try {
    await close?.();
  } finally {
    if (close) await closeAll(closers);
  }
}

/** Runs a realm in real time. A start that fails leaves the stored realm as it was. */
export async function runRealm<Entrance>(
  setup: Setup,
  options: RealmOptions,
  hosting: HostingOptions<Entrance>,
): Promise<Run<Entrance>> {
  const { log, origins } = hosting;
  const realmStore = await RealmStore.open(setup, log);
  const closers: Closer[] = [() => realmStore.close()];
  try {
    const engine = await restartedEngine(setup, realmStore, options, hosting.hostName);
    const hostPool = await hosting.startHostPool();
    closers.push(() => hostPool.close());
    const realm = new LiveRealm(engine, setup, realmStore, hostPool, log);
    const http = await createHttpServer({
      acceptSocket: (socket, { ip }) => acceptSocket(realm.sessionManager, socket, ip),
      serveObservatory: (app) => serveObservatory(app, realm.observatory, origins),
      realms: () => [],
      metrics: hosting.servesMetrics ? realm.metrics.registry : null,
      access: setup.connections,
      clientDir: clientDir(),
      origins,
      health: () => realm.health(),
      log,
    });
    closers.push(() => http.close());
    const entrance = await hosting.open(realm, http, (close) => closers.push(close));
    await realmStore.begin(engine);
    const setupSecret = await realm.setupLink.issue();
    await realm.accounts.pruneLogins();
    if (setup.folder) closers.push(await openConsole(setup.folder, (line) => realm.console(line, 'socket'), log));

    const running = new AbortController();
    const stopped = once(running.signal, 'abort').then(() => {
      hosting.onStopping?.();
      return realm.end().finally(() => closeAll(closers));
    });
    realm.begin(() => running.abort());
    void every(
      LOGIN_REVIEW_MS,
      running.signal,
      () => realm.sessionManager.reviewLogins(),
      (err) => log.warn({ err }, "Connections' logins cannot be checked. Trying again."),
    );
    const stop = (): Promise<void> => {
      running.abort();
      return stopped;
    };
    return { realm, entrance, setupSecret, stop, stopped };
  } catch (error) {
    await closeAll(closers);
    throw error;
  }
}
