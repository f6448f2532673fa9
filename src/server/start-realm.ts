import { once } from 'node:events';
import { join } from 'node:path';
import type { ConsoleReply } from '../console/run.ts';
import { defaultPackDir } from '../content/pack/layers.ts';
import type { Engine } from '../engine/engine.ts';
import { MuPorts } from '../mu/ports.ts';
import { createHttpServer } from '../web/http.ts';
import { openConsole } from './console-socket/open-console.ts';
import { startHelperThreads } from './helper-threads.ts';
import { Vault } from './keeping/vault.ts';
import { listen, listenForMu } from './listen.ts';
import { LiveRealm } from './live-realm.ts';
import { openLog } from './log.ts';
import { openEngine, settle } from './open-engine.ts';
import {
  checkOptions,
  DEFAULT_BOTS,
  OptionError,
  type RealmOptions,
  type ServerOptions,
  serverSchema,
} from './options.ts';
import { loadSetup, type Setup } from './setup.ts';
import { clockCorrection, clockIn } from './zone-clock.ts';

export interface RunningRealm {
  /** Where a browser finds it. */
  readonly url: string;
  /** The port of the connect server for MU Online clients, if there is one. */
  readonly muPort: number | null;
  /** The one-time link that creates the operator's account. Null if the realm has a game master. */
  readonly setupUrl: string | null;
  /** Runs one console line. The audit log says that it came by way of `via`, or else of a program. */
  console(line: string, via?: 'terminal'): Promise<ConsoleReply>;
  /** Logs everyone out, saves and closes. */
  stop(): Promise<void>;
  /** Settles once it has stopped. Rejects if a fault stopped it, or the last save failed. */
  readonly stopped: Promise<void>;
}

/** Whoever was online at a crash is logged out before anyone can connect. */
async function restartedEngine(setup: Setup, vault: Vault, options: RealmOptions): Promise<Engine> {
  const { timeZone } = setup.settings;
  const fallback = { bots: DEFAULT_BOTS, clock: timeZone === null ? undefined : clockIn(timeZone, Date.now()) };
  const { engine, updates } = await openEngine(setup, vault, { ...options, fallback });
  const correction = clockCorrection(timeZone, engine.clock, Date.now());
  settle(engine, [...updates, ...(correction ? [correction] : []), { type: 'restarted' }], () => engine.step());
  return engine;
}

/** Runs a realm in real time, for browsers to play in. A start that fails leaves the stored realm as it was. */
export async function startRealm(given: ServerOptions = {}): Promise<RunningRealm> {
  const options = checkOptions(serverSchema, given);
  const setup = loadSetup(options);
  const { mu: muNumbers } = setup.content;
  if (options.muPort !== undefined && !muNumbers) throw new OptionError('--mu-port: the pack has no mu.yaml');
  const log = openLog();
  const vault = await Vault.open(setup, log);
  let close = (): Promise<void> => vault.close();
  try {
    const engine = await restartedEngine(setup, vault, options);
    const threads = await startHelperThreads(options, setup, log);
    const closeRealm = (): Promise<void> => threads.close().finally(() => vault.close());
    close = closeRealm;
    const realm = new LiveRealm(engine, setup, vault, threads, log);
    const http = await createHttpServer({
      lobby: realm.lobby,
      observatory: realm.observatory,
      metrics: realm.metrics.registry,
      clientDir: join(defaultPackDir(), '..', '..', 'dist', 'client'),
      origins: options.origin,
      health: () => realm.health(),
      log,
    });
    const mu = muNumbers && new MuPorts(realm.lobby, muNumbers);
    close = () => {
      mu?.close();
      return http.close().finally(closeRealm);
    };
    const url = await listen(http, options.host, options.port);
    const muPort = mu && options.muPort !== undefined ? await listenForMu(mu, options.host, options.muPort) : null;
    await vault.begin(engine);
    const secret = await realm.setupLink.issue();
    // A browser sends no fragment, so no proxy logs it.
    const setupUrl = secret && `${url}/observatory#setup=${secret}`;
    await realm.accounts.pruneLogins();
    const closeConsole =
      setup.folder && (await openConsole(setup.folder, (line) => realm.console(line, 'socket'), log));

    const running = new AbortController();
    const stopped = once(running.signal, 'abort').then(() => realm.end().finally(closeConsole).finally(close));
    realm.begin(() => running.abort());
    const stop = (): Promise<void> => {
      running.abort();
      return stopped;
    };
    return { url, muPort, setupUrl, console: (line, via) => realm.console(line, via ?? 'program'), stop, stopped };
  } catch (error) {
    await close();
    throw error;
  }
}
