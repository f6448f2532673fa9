import { once } from 'node:events';
import { createServer, type Server, type Socket } from 'node:net';
import type { MuNumbers } from '../content/schema/mu.ts';
import type { Lobby } from '../play/lobby.ts';
import { serveConnect } from './connect-server.ts';
import { Link } from './link.ts';
import { serveGame } from './session.ts';
import { PLAIN, serverCipher } from './wire/ciphers.ts';

/** Long enough to choose from the list of servers. */
const CONNECT_IDLE_MS = 300_000;
const KEEP_ALIVE_MS = 30_000;
const TRIES_FOR_A_FREE_PAIR = 20;

function portOf(server: Server): number {
  const bound = server.address();
  return bound instanceof Object ? bound.port : 0;
}

/** An IPv4 peer of a server that listens on IPv6 has a prefix that MU's clients do not know. */
function plainAddress(address = ''): string {
  return address.replace(/^::ffff:/, '');
}

/** The connect server, and the game server on the port after it. */
export class MuPorts {
  readonly #lobby: Lobby;
  readonly #connect = createServer((socket) => this.#direct(socket));
  readonly #game: Server;
  readonly #asking = new Set<Socket>();

  constructor(lobby: Lobby, numbers: MuNumbers) {
    this.#lobby = lobby;
    const options = { noDelay: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS };
    this.#game = createServer(options, (socket) => {
      void serveGame(
        new Link(socket, plainAddress(socket.remoteAddress), serverCipher(), lobby.host.log),
        lobby,
        numbers,
      );
    });
  }

  /** Gives the connect server's port. With 0, it finds two free ones. */
  async listen(host: string, port: number): Promise<number> {
    for (let tries = 1; ; tries++) {
      await once(this.#connect.listen(port, host), 'listening');
      try {
        await once(this.#game.listen(portOf(this.#connect) + 1, host), 'listening');
        return portOf(this.#connect);
      } catch (error) {
        await once(this.#connect.close(), 'close');
        if (port !== 0 || tries === TRIES_FOR_A_FREE_PAIR) throw error;
      }
    }
  }

  /** The lobby closes the game server's connections. */
  close(): void {
    this.#connect.close();
    this.#game.close();
    for (const socket of this.#asking) socket.destroy();
  }

  #direct(socket: Socket): void {
    const { log, realm } = this.#lobby.host;
    const link = new Link(socket, plainAddress(socket.remoteAddress), PLAIN, log);
    const neighbours = [...this.#asking].filter(({ remoteAddress }) => remoteAddress === socket.remoteAddress);
    if (neighbours.length >= realm.engine.settings.limits.connectionsPerAddress) {
      link.drop('Too many connections from this address.');
      return;
    }
    this.#asking.add(socket);
    socket.setTimeout(CONNECT_IDLE_MS, () => socket.destroy()).on('close', () => this.#asking.delete(socket));
    void serveConnect(link, {
      address: realm.engine.settings.mu.address ?? plainAddress(socket.localAddress),
      port: portOf(this.#game),
      players: () => this.#lobby.players,
    });
  }
}
