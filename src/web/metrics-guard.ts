import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isLoopback } from '../play/limits/ip-address.ts';

const FORWARDING_HEADER = /^(forwarded|via|x-forwarded-.+|.+-ip)$/;

/**
 * A proxy on this machine connects from loopback too. One that adds no header shows itself by passing the public host
 * name on, or by speaking HTTP/1.0, as nginx does when it is told nothing.
 */
function isDirectAndLocal({ socket, hostname, headers, raw }: FastifyRequest): boolean {
  return (
    isLoopback(socket.remoteAddress) &&
    (hostname.toLowerCase() === 'localhost' || isLoopback(hostname.replace(/^\[(.*)\]$/, '$1'))) &&
    raw.httpVersion !== '1.0' &&
    !Object.keys(headers).some((name) => FORWARDING_HEADER.test(name))
  );
}

function hasToken({ headers }: FastifyRequest, token: string): boolean {
  const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();
  const shown = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
  return timingSafeEqual(digestOf(shown), digestOf(token));
}

/** A hook for the routes of metrics. A token is asked of this machine too, as a TCP tunnel looks just like a local client. */
export function metricsGuard(
  token: string | undefined,
): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  return async (request, reply) => {
    reply.header('cache-control', 'no-store');
    if (token === undefined ? isDirectAndLocal(request) : hasToken(request, token)) return;
    if (token === undefined) {
      const message =
        'Metrics are for direct requests from this machine. For others, set metricsToken in the settings.';
      await reply.code(403).send({ error: 'not-local', message });
    } else {
      const message = 'Send the metricsToken of the settings as "Authorization: Bearer TOKEN".';
      await reply.code(401).header('www-authenticate', 'Bearer').send({ error: 'bad-token', message });
    }
  };
}
