import { existsSync } from 'node:fs';
import fastifyStatic from '@fastify/static';
import fastifyWebsocket, { type WebSocket } from '@fastify/websocket';
import Fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import type { Registry } from 'prom-client';
import type { ConnectionSettings } from '../content/connection-settings.ts';
import { logCauseOf } from '../play/database-failure.ts';
import type { Log } from '../play/host.ts';
import { Rejection } from '../protocol/typed/words.ts';
import type { RealmListing } from '../protocol/wire/messages.ts';
import { metricsGuard } from './metrics-guard.ts';
import { originGuard } from './origin.ts';
import { MAX_MESSAGE_BYTES } from './play/connection.ts';
import { SAFETY_HEADERS } from './safety-headers.ts';

export interface WebOptions {
  acceptSocket(socket: WebSocket, request: FastifyRequest): void;
  /** Adds the routes under /observatory/api. */
  serveObservatory(app: FastifyInstance): Promise<void>;
  /** Those that a gateway leads to. A realm that serves its own players lists none. */
  realms(): RealmListing[];
  /** Null on a node, whose gateways decide who may read them. */
  metrics: Registry | null;
  access: Pick<ConnectionSettings, 'trustedProxies' | 'metricsToken'>;
  /** The built browser client. */
  clientDir: string;
  /** Pages elsewhere that may open a socket or use the observatory. */
  origins: readonly string[];
  health(): { ok: boolean };
  log: Log;
}

/** How long a socket that does not say goodbye may hold up a shutdown. */
const GOODBYE_MS = 500;

async function servePlay(app: FastifyInstance, { acceptSocket, origins }: WebOptions): Promise<void> {
  await app.register(fastifyWebsocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES },
    // The socket has begun to close by itself, with the code that says why.
    errorHandler: () => undefined,
    preClose(done: () => void): void {
      for (const socket of app.websocketServer.clients) setTimeout(() => socket.terminate(), GOODBYE_MS).unref();
      app.websocketServer.close(() => done());
    },
  });
  app.get('/play', { websocket: true, onRequest: originGuard(origins) }, acceptSocket);
}

async function serveClient(app: FastifyInstance, root: string): Promise<void> {
  if (existsSync(root)) {
    await app.register(fastifyStatic, { root, preCompressed: true });
    app.get('/observatory', (_, reply) => reply.sendFile('observatory/index.html'));
    return;
  }
  for (const page of ['/', '/observatory']) {
    app.get(page, (_, reply) => reply.code(503).send('The browser client is not built. Run "npm run build".'));
  }
}

/** Not yet listening. */
export async function createHttpServer(options: WebOptions): Promise<FastifyInstance> {
  const { metrics, access } = options;
  const app = Fastify({
    trustProxy: access.trustedProxies,
    bodyLimit: MAX_MESSAGE_BYTES,
    requestTimeout: 30_000,
    forceCloseConnections: true,
  });
  app.addHook('onRequest', async (_, reply) => void reply.headers(SAFETY_HEADERS));
  app.addHook('onError', async (request, _, error) => {
    if (error instanceof Rejection) return logCauseOf(error, options.log);
    if ((error.statusCode ?? 500) >= 500) options.log.error({ err: error, url: request.url }, 'A request failed.');
  });

  await servePlay(app, options);
  await options.serveObservatory(app);
  await serveClient(app, options.clientDir);
  if (metrics) {
    app.get('/metrics', { onRequest: metricsGuard(access.metricsToken) }, async (_, reply) =>
      reply.type(metrics.contentType).send(await metrics.metrics()),
    );
  }
  app.get('/realms', async () => options.realms());
  app.get('/healthz', (_, reply) => {
    const health = options.health();
    return reply.code(health.ok ? 200 : 503).send(health);
  });
  return app;
}
