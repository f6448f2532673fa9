// The routes that a gateway has a realm answer.
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { NoAnswer } from '../../../cluster/messaging.ts';
import type { WebRequest } from '../../../cluster/realm-calls.ts';
import { metricsGuard } from '../../../web/metrics-guard.ts';
import { originGuard } from '../../../web/origin.ts';
import type { ClusterClient } from './cluster-client.ts';

const TIMEOUT_MS = 10_000;
/** Whoever checks health does not wait long. */
const HEALTH_TIMEOUT_MS = 3000;

export function forwardToRealms(
  app: FastifyInstance,
  clusterClient: ClusterClient,
  origins: readonly string[],
  metricsToken: string | undefined,
): void {
  const forward = async (
    realm: string,
    url: string,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<FastifyReply> => {
    const { method, headers, body, ip } = request;
    const question: WebRequest = {
      method: method === 'POST' ? method : 'GET',
      url,
      headers: { authorization: headers.authorization ?? '', 'content-type': 'application/json' },
      body: method === 'POST' ? JSON.stringify(body ?? {}) : undefined,
      address: ip,
    };
    reply.header('cache-control', 'no-store');
    try {
      const answer = await clusterClient.ask(realm, question, url === '/healthz' ? HEALTH_TIMEOUT_MS : TIMEOUT_MS);
      return reply.code(answer.status).type(answer.type).send(answer.body);
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      return reply.code(503).send({ error: 'moving', message: `The realm cannot be asked: ${error.message}.` });
    }
  };
  app.route({
    method: ['GET', 'POST'],
    url: '/observatory/api/*',
    onRequest: originGuard(origins),
    handler: (request, reply) =>
      forward(String(request.headers['muster-realm'] ?? clusterClient.directory.usual), request.url, request, reply),
  });
  for (const [url, onRequest] of Object.entries({ '/healthz': [], '/metrics': [metricsGuard(metricsToken)] })) {
    app.get<{ Params: { realm: string } }>(`/realms/:realm${url}`, { onRequest }, (request, reply) =>
      forward(request.params.realm, url, request, reply),
    );
  }
}
