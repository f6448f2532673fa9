import { isIPv6 } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { MuPorts } from '../../mu/server/ports.ts';
import { OptionError } from '../options.ts';

/** A server that listens everywhere is reached on this machine by its loopback address. */
const LOOPBACKS: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

function explained(error: unknown, host: string, flag: string): unknown {
  const port = error instanceof Error && 'port' in error ? error.port : 'the port';
  switch (error instanceof Error && 'code' in error && error.code) {
    case 'EADDRINUSE':
      return new Error(`${flag}: ${port} is in use by another program`);
    case 'EACCES':
      return new Error(`${flag}: there is no permission to listen on ${port}`);
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new OptionError(`--host: ${JSON.stringify(host)} is not an address of this machine`);
    default:
      return error;
  }
}

/** Gives the URL at which it can be reached. */
export async function listen(http: FastifyInstance, host: string, port: number): Promise<string> {
  try {
    await http.listen({ host, port });
  } catch (error) {
    throw explained(error, host, '--port');
  }
  const bound = http.server.address();
  const name = LOOPBACKS[host] ?? host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${bound instanceof Object ? bound.port : port}`;
}

/** Gives the connect server's port. */
export function listenForMu(ports: Pick<MuPorts, 'listen'>, host: string, port: number): Promise<number> {
  return ports.listen(host, port).catch((error: unknown) => Promise.reject(explained(error, host, '--mu-port')));
}
