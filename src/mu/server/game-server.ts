import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import type { Log } from '../../play/host.ts';
import { plainAddress } from '../../play/limits/ip-address.ts';
import { serverCipher } from '../wire/ciphers.ts';
import { MuConnection } from './connection.ts';

const KEEP_ALIVE_MS = 30_000;

/** MuMain takes a server on one of these ports for a connect server, and does not encrypt what it sends there. */
const UNENCRYPTED = { from: 44288, to: 44543 };
/** From the usual 44406 to 55901, where MU's game servers customarily are. */
const SECOND_PORT_OFFSET = 11_495;

/** A port that every client can use, if this one is not. */
function secondPortFor(port: number): number | null {
  return port >= UNENCRYPTED.from && port <= UNENCRYPTED.to ? port + SECOND_PORT_OFFSET : null;
}

export function portOf(server: Server): number {
  const bound = server.address();
  return bound instanceof Object ? bound.port : 0;
}

/** One realm's game server. It has a second port if MuMain cannot use the first. */
export class GameServer {
  readonly #first: Server;
  readonly #second: Server;
  readonly #log: Log;

  constructor(serve: (connection: MuConnection) => Promise<void>, log: Log) {
    const newServer = (): Server =>
      createServer({ noDelay: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS }, (socket) => {
        void serve(new MuConnection(socket, plainAddress(socket.remoteAddress), serverCipher(), log));
      });
    this.#first = newServer();
    this.#second = newServer();
    this.#log = log;
  }

  /** Those on which it listens, the first one first. */
  get ports(): number[] {
    return [this.#first, this.#second].filter(({ listening }) => listening).map(portOf);
  }

  /** Rejects only for the first port, as other clients can do without the second. A port that the operator has not chosen gets no second. */
  async listen(host: string, port: number, isChosen: boolean): Promise<void> {
    await once(this.#first.listen(port, host), 'listening');
    const second = isChosen ? secondPortFor(port) : null;
    if (second === null) return;
    await once(this.#second.listen(second, host), 'listening').catch((err: unknown) =>
      this.#log.warn({ err, port: second }, 'MuMain cannot connect, as its port could not be opened.'),
    );
  }

  close(): void {
    this.#first.close();
    this.#second.close();
  }
}
