// Lets gateways bring players, the observatory and the console to a realm.
import { EventEmitter } from 'node:events';
import { Duplex } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { type Channel, ChannelHub } from '../../../cluster/channels.ts';
import type { Messaging } from '../../../cluster/messaging.ts';
import { subjectOf, type WebRequest, type WebResponse } from '../../../cluster/realm-calls.ts';
import { MuConnection } from '../../../mu/server/connection.ts';
import { serveGame } from '../../../mu/session/session.ts';
import { PLAIN } from '../../../mu/wire/ciphers.ts';
import { acceptSocket, NORMAL_CLOSURE, type PlayerSocket } from '../../../web/play/connection.ts';
import type { LiveRealm } from '../../runtime/live-realm.ts';

/** A player whose gateway has died stays in the world for this long, and can come back to it by another. */
const GATEWAY_TIMEOUT_MS = 20_000;
const GOODBYE = { code: NORMAL_CLOSURE, reason: '' };

/** The gateway watches the real socket, and drops a player who is gone or does not read. */
class ChannelSocket extends EventEmitter implements PlayerSocket {
  readonly OPEN = 1;
  readonly bufferedAmount = 0;
  readonly #channel: Channel;

  constructor(channel: Channel) {
    super();
    this.#channel = channel;
    channel.on('data', (bytes) => this.emit('message', bytes, true)).on('close', () => this.emit('close'));
  }

  get readyState(): number {
    return Number(this.#channel.isOpen);
  }

  send(bytes: Buffer): void {
    this.#channel.send(bytes);
  }

  ping(): void {
    queueMicrotask(() => this.emit('pong'));
  }

  close(code: number, reason: string): void {
    this.#channel.close({ code, reason });
  }

  terminate(): void {
    this.#channel.close(GOODBYE);
  }
}

/** Each write is one packet, which the gateway enciphers. */
function streamOf(channel: Channel): Duplex {
  const stream = new Duplex({
    read: () => undefined,
    write(packet: Buffer, _, done): void {
      channel.send(packet);
      done();
    },
  });
  channel.on('data', (packet) => stream.push(packet)).on('close', () => stream.destroy());
  return stream.on('finish', () => channel.close(GOODBYE)).on('close', () => channel.close(GOODBYE));
}

/** Gives a function that stops serving. Gateways then look for the realm on another node. */
export function serveRealm(
  messaging: Messaging,
  subjectPrefix: string,
  realm: LiveRealm,
  http: FastifyInstance,
): () => void {
  const { sessionManager } = realm;
  const numbers = sessionManager.host.realm.engine.content.mu;
  const channelHub = new ChannelHub(
    messaging,
    subjectOf(subjectPrefix, 'channels'),
    GATEWAY_TIMEOUT_MS,
    (channel, { protocol, address }) => {
      if (protocol === 'web') acceptSocket(sessionManager, new ChannelSocket(channel), address);
      else if (numbers)
        void serveGame(
          new MuConnection(streamOf(channel), address, PLAIN, sessionManager.host.log),
          sessionManager,
          numbers,
        );
      else channel.close(GOODBYE);
    },
  );
  const subscriptions = [
    messaging.serve<string>(subjectOf(subjectPrefix, 'console'), (line) => realm.console(line, 'nats')),
    messaging.serve<WebRequest>(
      subjectOf(subjectPrefix, 'web'),
      async ({ address, ...request }): Promise<WebResponse> => {
        // Metrics have no HTTP route on a node. Otherwise a path with `..` in it could get past the gateway's guard.
        const { registry } = realm.metrics;
        if (request.url === '/metrics')
          return { status: 200, type: registry.contentType, body: await registry.metrics() };
        const { statusCode, headers, body } = await http.inject({ ...request, remoteAddress: address });
        return { status: statusCode, type: String(headers['content-type']), body };
      },
    ),
  ];
  return () => {
    channelHub.close();
    for (const subscription of subscriptions) subscription.unsubscribe();
  };
}
