import type { ConsoleReply } from '../console/run.ts';
import { MuPorts } from '../mu/server/ports.ts';
import { openLog } from './log.ts';
import { checkOptions, OptionError, type ServerOptions, serverSchema } from './options.ts';
import { listen, listenForMu } from './runtime/listen.ts';
import { runRealm } from './runtime/run-realm.ts';
import { startThreadPool } from './runtime/start-host-pool.ts';
import { loadSetup } from './setup.ts';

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

/** Runs a realm in real time, for browsers to play in. A start that fails leaves the stored realm as it was. */
export async function startRealm(given: ServerOptions = {}): Promise<RunningRealm> {
  const options = checkOptions(serverSchema, given);
  const setup = await loadSetup(options);
  const { mu: muNumbers } = setup.content;
  if (options.muPort !== undefined && !muNumbers) throw new OptionError('--mu-port: the pack has no mu.yaml');
  const log = openLog();
  const { realm, entrance, setupSecret, stop, stopped } = await runRealm(setup, options, {
    log,
    origins: options.origin,
    servesMetrics: true,
    startHostPool: () => startThreadPool(options, setup, log),
    async open({ sessionManager }, http, atTheEnd) {
      const url = await listen(http, options.host, options.port);
      if (!muNumbers || options.muPort === undefined) return { url, muPort: null };
      const mu = new MuPorts(sessionManager, muNumbers);
      atTheEnd(() => mu.close());
      return { url, muPort: await listenForMu(mu, options.host, options.muPort) };
    },
  });
  // A browser sends no fragment, so no proxy logs it.
  const setupUrl = setupSecret && `${entrance.url}/observatory#setup=${setupSecret}`;
  return { ...entrance, setupUrl, console: (line, via) => realm.console(line, via ?? 'program'), stop, stopped };
}
