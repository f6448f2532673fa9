import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { loadSettingsFile } from '../../../content/pack/load-settings.ts';
import { createHttpServer } from '../../../web/http.ts';
import { POLICY_VIOLATION } from '../../../web/play/connection.ts';
import { openLog } from '../../log.ts';
import { DEFAULT_REALM } from '../../options.ts';
import { clientDir } from '../../runtime/client-dir.ts';
import { listen, listenForMu } from '../../runtime/listen.ts';
import { settingsFileOf } from '../../setup.ts';
import { Admission } from './admission.ts';
import { BrowserRelay, TRY_AGAIN_LATER } from './browser-relay.ts';
import { forwardToRealms } from './forward.ts';
import { MuServers } from './mu-servers.ts';
import { Uplink } from './uplink.ts';

export interface GatewayOptions {
  nats: string;
  host: string;
  port: number;
  muPort?: number;
  origin?: string[];
  /** For players who name none. */
  realm?: string;
  config?: string;
}

export interface Gateway {
  url: string;
  muPort: number | null;
  stop(): Promise<void>;
}

function metricsOf(admission: Admission): Registry {
  const register = new Registry();
  collectDefaultMetrics({ register });
  new Gauge({
    name: 'muster_connections',
    help: 'Open sockets of players.',
    registers: [register],
    collect(): void {
      this.set(admission.connections);
    },
  });
  return register;
}

/**
 * Holds players' sockets, and leads each to the node that holds its realm. It keeps nothing that would be missed.
 * It answers health checks at once, and resolves when NATS has been reached.
 */
export async function startGateway(options: GatewayOptions, signal: AbortSignal): Promise<Gateway> {
  const { host, origin: origins = [] } = options;
  const { settings, connections } = loadSettingsFile(settingsFileOf(options));
  const log = openLog();
  const uplink = new Uplink(options.realm ?? DEFAULT_REALM, log);
  const admission = new Admission(settings.limits);
  const http = await createHttpServer({
    acceptSocket(socket, { ip, url }): void {
      const { network, directory } = uplink;
      if (!network) {
        socket.close(TRY_AGAIN_LATER, uplink.health().cause);
        return;
      }
      const realm = new URL(url, 'ws://gateway').searchParams.get('realm') ?? directory.usual;
      const leave = admission.admit(ip);
      if (typeof leave === 'string') socket.close(POLICY_VIOLATION, leave);
      else new BrowserRelay(socket.once('close', leave), network, realm, ip);
    },
    serveObservatory: async (app) => forwardToRealms(app, uplink, origins, connections.metricsToken),
    realms: () => uplink.directory.list(),
    metrics: metricsOf(admission),
    access: connections,
    clientDir: clientDir(),
    origins,
    health: () => uplink.health(),
    log,
  });

  let mu: MuServers | undefined;
  const stop = async (): Promise<void> => {
    mu?.close();
    await http.close();
    await uplink.close();
  };
  try {
    const url = await listen(http, host, options.port);
    const network = await uplink.connect({ url: options.nats, settings: connections.nats }, signal);
    mu = new MuServers(network, admission, settings, log);
    return { url, muPort: options.muPort === undefined ? null : await listenForMu(mu, host, options.muPort), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
