import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { loadSettingsFile } from '../../../content/pack/load-settings.ts';
import { createHttpServer } from '../../../web/http.ts';
import { POLICY_VIOLATION } from '../../../web/play/connection.ts';
import { openLog } from '../../log.ts';
import { DEFAULT_REALM } from '../../options.ts';
import { clientDir } from '../../runtime/client-dir.ts';
import { listen, listenForMu } from '../../runtime/listen.ts';
import { settingsFileOf } from '../../setup.ts';
import { BrowserRelay, TRY_AGAIN_LATER } from './browser-relay.ts';
import { ClusterClient } from './cluster-client.ts';
import { ConnectionLimiter } from './connection-limiter.ts';
import { forwardToRealms } from './forward.ts';
import { MuServers } from './mu-servers.ts';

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

function metricsOf(connectionLimiter: ConnectionLimiter): Registry {
  const register = new Registry();
  collectDefaultMetrics({ register });
  new Gauge({
    name: 'muster_connections',
    help: 'Open sockets of players.',
    registers: [register],
    collect(): void {
      this.set(connectionLimiter.connections);
    },
  });
  return register;
}

/**
 * Holds players' sockets, and leads each to the node that holds its realm. It keeps no lasting state.
 * It answers health checks at once, and resolves when NATS has been reached.
 */
export async function startGateway(options: GatewayOptions, signal: AbortSignal): Promise<Gateway> {
  const { host, origin: origins = [] } = options;
  const { settings, connections } = loadSettingsFile(settingsFileOf(options));
  const log = openLog();
  const clusterClient = new ClusterClient(options.realm ?? DEFAULT_REALM, log);
  const connectionLimiter = new ConnectionLimiter(settings.limits);
  const http = await createHttpServer({
    acceptSocket(socket, { ip, url }): void {
      const { network, directory } = clusterClient;
      if (!network) {
        socket.close(TRY_AGAIN_LATER, clusterClient.health().cause);
        return;
      }
      const realm = new URL(url, 'ws://gateway').searchParams.get('realm') ?? directory.usual;
      const leave = connectionLimiter.admit(ip);
      if (typeof leave === 'string') socket.close(POLICY_VIOLATION, leave);
      else new BrowserRelay(socket.once('close', leave), network, realm, ip);
    },
    serveObservatory: async (app) => forwardToRealms(app, clusterClient, origins, connections.metricsToken),
    realms: () => clusterClient.directory.list(),
    metrics: metricsOf(connectionLimiter),
    access: connections,
    clientDir: clientDir(),
    origins,
    health: () => clusterClient.health(),
    log,
  });

  let mu: MuServers | undefined;
  const stop = async (): Promise<void> => {
    mu?.close();
    await http.close();
    await clusterClient.close();
  };
  try {
    const url = await listen(http, host, options.port);
    const network = await clusterClient.connect({ url: options.nats, settings: connections.nats }, signal);
    mu = new MuServers(network, connectionLimiter, settings, log);
    return { url, muPort: options.muPort === undefined ? null : await listenForMu(mu, host, options.muPort), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
