// The routes that a gateway has a realm answer.
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { subjectOf, type WebRequest, type WebResponse } from '../../cluster/door.ts';
import { NoAnswer, type Post } from '../../cluster/post.ts';
import { originGuard } from '../../web/origin.ts';
import type { Directory } from './directory.ts';

const PATIENCE_MS = 10_000;

export function forwardToRealms(
  app: FastifyInstance,
  post: Post,
  directory: Directory,
  origins: readonly string[],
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
      const holder = directory.holderOf(realm);
      if (!holder) throw new NoAnswer('no node is running it');
      const answer = await post.request<WebResponse>(subjectOf(holder, 'web'), question, PATIENCE_MS);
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
      forward(String(request.headers['muster-realm'] ?? directory.usual), request.url, request, reply),
  });
  for (const url of ['/healthz', '/metrics']) {
    app.get<{ Params: { realm: string } }>(`/realms/:realm${url}`, (request, reply) =>
      forward(request.params.realm, url, request, reply),
    );
  }
}
