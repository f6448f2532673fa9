import { createServer, type Server } from 'node:net';
import type { Log } from '../../play/host.ts';
import { plainAddress } from '../../play/limits/ip-address.ts';
import { serverCipher } from '../wire/ciphers.ts';
import { MuConnection } from './connection.ts';

const KEEP_ALIVE_MS = 30_000;

export function portOf(server: Server): number {
  const bound = server.address();
  return bound instanceof Object ? bound.port : 0;
}

export function newGameServer(serve: (connection: MuConnection) => Promise<void>, log: Log): Server {
  return createServer({ noDelay: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS }, (socket) => {
    void serve(new MuConnection(socket, plainAddress(socket.remoteAddress), serverCipher(), log));
  });
}
