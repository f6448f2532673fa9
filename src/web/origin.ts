import type { FastifyReply, FastifyRequest } from 'fastify';

/** A hook that turns other sites' pages away. Only browsers send an origin, and they do so for whatever page asks. */
export function originGuard(
  origins: readonly string[],
): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  return async ({ headers: { origin, host } }, reply) => {
    if (origin === undefined || origins.includes(origin)) return;
    if (URL.canParse(origin) && new URL(origin).host === host) return;
    await reply.code(403).send({ message: 'origin: is neither this server nor one named by --origin' });
  };
}
