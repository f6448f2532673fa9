import { createInbox } from '@nats-io/transport-node';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { every } from '../../cluster/every.ts';
import { connectToNats } from '../../cluster/nats.ts';
import { Post } from '../../cluster/post.ts';
import { Register } from '../../cluster/register.ts';
import { Switchboard } from '../../cluster/switchboard.ts';
import { loadSettingsFile } from '../../content/pack/load-settings.ts';
import { createHttpServer } from '../../web/http.ts';
import { POLICY_VIOLATION } from '../../web/play/connection.ts';
import { clientDir } from '../client-dir.ts';
import { listen, listenForMu } from '../listen.ts';
import { openLog } from '../log.ts';
import { DEFAULT_REALM, messageOf } from '../options.ts';
import { Admission } from './admission.ts';
import { BrowserRelay } from './browser-relay.ts';
import { Directory } from './directory.ts';
import { forwardToRealms } from './forward.ts';
import { MuFront } from './mu-front.ts';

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

const LOOK_MS = 500;
/** Longer than a realm waits for a node that has stalled, and shorter than a browser waits for a silent server. */
const REALM_PATIENCE_MS = 10_000;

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

/** Holds players' sockets, and leads each to the node that holds its realm. It keeps nothing that would be missed. */
export async function startGateway(options: GatewayOptions, signal: AbortSignal): Promise<Gateway> {
  const { host, origin: origins = [] } = options;
  const { settings, connections } = loadSettingsFile(options.config);
  const log = openLog();
  const address = { url: options.nats, settings: connections.nats };
  const post = new Post(await connectToNats(address, { tries: Number.POSITIVE_INFINITY, log, signal }));
  const directory = new Directory(new Register(post.nats), options.realm ?? DEFAULT_REALM);
  const network = { directory, switchboard: new Switchboard(post, createInbox(), REALM_PATIENCE_MS) };
  const admission = new Admission(settings.limits);
  const mu = new MuFront(network, admission, settings, log);
  let isInformed = false;
  const http = await createHttpServer({
    acceptSocket(socket, { ip, url }): void {
      const realm = new URL(url, 'ws://gateway').searchParams.get('realm') ?? directory.usual;
      const leave = admission.admit(ip);
      if (typeof leave === 'string') socket.close(POLICY_VIOLATION, leave);
      else new BrowserRelay(socket.once('close', leave), network, realm, ip);
    },
    serveObservatory: async (app) => forwardToRealms(app, post, directory, origins),
    realms: () => directory.list(),
    metrics: metricsOf(admission),
    clientDir: clientDir(),
    origins,
    health: () => ({ ok: isInformed }),
    log,
  });

  const stopping = new AbortController();
  const look = async (): Promise<void> => {
    await directory.refresh();
    isInformed = true;
  };
  await look().catch(() => undefined);
  const looking = every(LOOK_MS, stopping.signal, look, (error) => {
    isInformed = false;
    log.warn(
      { cause: messageOf(error) },
      'The list of realms cannot be read. NATS must be running, with JetStream. Trying again.',
    );
  });
  const stop = async (): Promise<void> => {
    stopping.abort();
    await looking;
    mu.close();
    await http.close();
    directory.removeAllListeners();
    network.switchboard.close();
    await post.close();
  };
  try {
    const url = await listen(http, host, options.port);
    return { url, muPort: options.muPort === undefined ? null : await listenForMu(mu, host, options.muPort), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
