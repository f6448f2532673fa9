import { createHash, timingSafeEqual } from 'node:crypto';
import { existsSync } from 'node:fs';
import fastifyStatic from '@fastify/static';
import fastifyWebsocket from '@fastify/websocket';
import Fastify, { type FastifyInstance } from 'fastify';
import type { Registry } from 'prom-client';
import { z } from 'zod';
import { describeIssues } from '../content/pack/problems.ts';
import type { Log } from '../play/host.ts';
import type { Lobby } from '../play/lobby.ts';
import { Rejection } from '../protocol/words.ts';
import type { ObservatoryHost } from './observatory/host.ts';
import { serveObservatory } from './observatory/routes.ts';
import { originGuard } from './origin.ts';
import { acceptSocket, MAX_MESSAGE_BYTES } from './play/connection.ts';

export interface Site {
  lobby: Lobby;
  observatory: ObservatoryHost;
  metrics: Registry;
  /** The built browser client. */
  clientDir: string;
  /** Pages elsewhere that may open a socket or use the observatory. */
  origins: readonly string[];
  health(): { ok: boolean };
  console: { token: string; run(line: string): Promise<object> };
  log: Log;
}

const SAFETY_HEADERS = { 'x-content-type-options': 'nosniff', 'content-security-policy': "frame-ancestors 'self'" };
const consoleRequestSchema = z.strictObject({ line: z.string() });
/** How long a socket that does not say goodbye may hold up a shutdown. */
const GOODBYE_MS = 500;

function isSameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}

async function servePlay(app: FastifyInstance, { lobby, origins }: Site): Promise<void> {
  await app.register(fastifyWebsocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES },
    // The socket has begun to close by itself, with the code that says why.
    errorHandler: () => undefined,
    preClose(done: () => void): void {
      for (const socket of app.websocketServer.clients) setTimeout(() => socket.terminate(), GOODBYE_MS).unref();
      app.websocketServer.close(() => done());
    },
  });
  app.get('/play', { websocket: true, onRequest: originGuard(origins) }, (socket, request) =>
    acceptSocket(lobby, socket, request.ip),
  );
}

function serveConsole(app: FastifyInstance, { token, run }: Site['console']): void {
  app.post('/console', async (request, reply) => {
    if (!isSameSecret(request.headers.authorization ?? '', `Bearer ${token}`)) {
      return reply.code(401).send({ message: "authorization: must carry the token in the realm's console.json" });
    }
    const body = consoleRequestSchema.safeParse(request.body);
    if (!body.success) return reply.code(400).send({ message: describeIssues(body.error).join('; ') });
    return run(body.data.line);
  });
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
export async function createHttpServer(site: Site): Promise<FastifyInstance> {
  // Only a proxy on this machine is believed about whom it speaks for.
  const app = Fastify({
    trustProxy: 'loopback',
    bodyLimit: MAX_MESSAGE_BYTES,
    requestTimeout: 30_000,
    forceCloseConnections: true,
  });
  app.addHook('onRequest', async (_, reply) => void reply.headers(SAFETY_HEADERS));
  app.addHook('onError', async (request, _, error) => {
    if (error instanceof Rejection) return;
    if ((error.statusCode ?? 500) >= 500) site.log.error({ err: error, url: request.url }, 'A request failed.');
  });

  await servePlay(app, site);
  serveConsole(app, site.console);
  await serveObservatory(app, site.observatory, site.origins);
  await serveClient(app, site.clientDir);
  app.get('/metrics', async (_, reply) => reply.type(site.metrics.contentType).send(await site.metrics.metrics()));
  app.get('/healthz', (_, reply) => {
    const health = site.health();
    return reply.code(health.ok ? 200 : 503).send(health);
  });
  return app;
}
