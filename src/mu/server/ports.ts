import { once } from 'node:events';
import type { MuNumbers } from '../../content/schema/mu.ts';
import type { SessionManager } from '../../play/sessions/session-manager.ts';
import { serveGame } from '../session/session.ts';
import { ConnectServer } from './connect-server.ts';
import { GameServer, portOf } from './game-server.ts';

const TRIES_FOR_A_FREE_PAIR = 20;

/** The connect server, and the game server on the port after it. */
export class MuPorts {
  readonly #connect: ConnectServer;
  readonly #game: GameServer;

  constructor(sessionManager: SessionManager, numbers: MuNumbers) {
    const { realm, log } = sessionManager.host;
    const game = new GameServer((connection) => serveGame(connection, sessionManager, numbers), log);
    this.#game = game;
    this.#connect = new ConnectServer(
      realm.engine.settings,
      () => game.ports.map((port, id) => ({ id, port, players: sessionManager.players })),
      log,
    );
  }

  /** Gives the connect server's port. With 0, it finds two free ones. */
  async listen(host: string, port: number): Promise<number> {
    const { server } = this.#connect;
    for (let tries = 1; ; tries++) {
      await once(server.listen(port, host), 'listening');
      try {
        await this.#game.listen(host, portOf(server) + 1, port !== 0);
        return portOf(server);
      } catch (error) {
        await once(server.close(), 'close');
        if (port !== 0 || tries === TRIES_FOR_A_FREE_PAIR) throw error;
      }
    }
  }

  /** The session manager closes the game server's connections. */
  close(): void {
    this.#connect.close();
    this.#game.close();
  }
}
