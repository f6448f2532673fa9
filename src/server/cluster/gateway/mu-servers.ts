import { once } from 'node:events';
import type { Settings } from '../../../content/settings.ts';
import { ConnectServer, type Listing } from '../../../mu/server/connect-server.ts';
import type { MuConnection } from '../../../mu/server/connection.ts';
import { GameServer, portOf } from '../../../mu/server/game-server.ts';
import type { Log } from '../../../play/host.ts';
import type { ConnectionLimiter } from './connection-limiter.ts';
import { MuRelay } from './mu-relay.ts';
import type { Network } from './realm-link.ts';

/** A gateway's connect server, and a game server for each realm on the ports after it. */
export class MuServers {
  readonly #network: Network;
  readonly #connectionLimiter: ConnectionLimiter;
  readonly #log: Log;
  readonly #connect: ConnectServer;
  readonly #games = new Map<string, GameServer>();
  readonly #connections = new Set<MuConnection>();

  constructor(network: Network, connectionLimiter: ConnectionLimiter, settings: Settings, log: Log) {
    this.#network = network;
    this.#connectionLimiter = connectionLimiter;
    this.#log = log;
    this.#connect = new ConnectServer(settings, () => this.#listings(), log);
  }

  /** Gives the connect server's port. With 0, all are any that are free. */
  async listen(host: string, port: number): Promise<number> {
    const { directory } = this.#network;
    const openGames = (): void => {
      for (const [index, { name }] of directory.list().entries())
        if (!this.#games.has(name)) this.#openGame(name, host, port === 0 ? 0 : port + 1 + index);
    };
    await once(this.#connect.server.listen(port, host), 'listening');
    directory.on('change', openGames);
    openGames();
    return portOf(this.#connect.server);
  }

  close(): void {
    this.#connect.close();
    for (const server of this.#games.values()) server.close();
    for (const connection of this.#connections) connection.close();
  }

  /** The second ports come after all the first ones, whose numbers they leave as they are. */
  #listings(): Listing[] {
    const realms = this.#network.directory.list();
    const listings = realms.flatMap(({ name, players, node }, index) => {
      const ports = (node !== null && this.#games.get(name)?.ports) || [];
      return ports.map((port, rank) => ({ id: index + rank * realms.length, port, players }));
    });
    return listings.sort((a, b) => a.id - b.id);
  }

  #openGame(realm: string, host: string, port: number): void {
    // A realm may be heard of while the gateway stops.
    if (!this.#connect.server.listening) return;
    const server = new GameServer((connection) => this.#serve(connection, realm), this.#log);
    this.#games.set(realm, server);
    server
      .listen(host, port, port !== 0)
      .catch((err: unknown) => this.#log.error({ err, realm, port }, 'MU clients cannot reach this realm.'));
  }

  async #serve(connection: MuConnection, realm: string): Promise<void> {
    const leave = this.#connectionLimiter.admit(connection.address);
    if (typeof leave === 'string') return connection.drop(leave);
    this.#connections.add(connection);
    await new MuRelay(connection, this.#network, realm).serve();
    this.#connections.delete(connection);
    leave();
  }
}
