import { createServer, type Socket } from 'node:net';
import type { Settings } from '../../content/settings.ts';
import type { Log } from '../../play/host.ts';
import { plainAddress } from '../../play/limits/ip-address.ts';
import { PLAIN } from '../wire/ciphers.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { MuConnection, on } from './connection.ts';

/** Where a client is sent to play. */
export interface Listing {
  id: number;
  port: number;
  players: number;
}

/** Long enough to choose from the list of servers. */
const IDLE_MS = 300_000;
/** A client shows a server as full at a load of 100, so the bar stops short of that. */
const HIGHEST_LOAD = 99;
const PLAYERS_PER_PERCENT = 5;

/** Names the game servers to clients. */
export class ConnectServer {
  readonly server = createServer((socket) => this.#accept(socket));
  readonly #settings: Pick<Settings, 'limits' | 'mu'>;
  readonly #listings: () => Listing[];
  readonly #log: Log;
  readonly #asking = new Set<Socket>();

  constructor(settings: Pick<Settings, 'limits' | 'mu'>, listings: () => Listing[], log: Log) {
    this.#settings = settings;
    this.#listings = listings;
    this.#log = log;
  }

  close(): void {
    this.server.close();
    for (const socket of this.#asking) socket.destroy();
  }

  #accept(socket: Socket): void {
    const connection = new MuConnection(socket, plainAddress(socket.remoteAddress), PLAIN, this.#log);
    const neighbours = [...this.#asking].filter(({ remoteAddress }) => remoteAddress === socket.remoteAddress);
    if (neighbours.length >= this.#settings.limits.connectionsPerAddress) {
      connection.drop('Too many connections from this address.');
      return;
    }
    this.#asking.add(socket);
    socket.setTimeout(IDLE_MS, () => socket.destroy()).on('close', () => this.#asking.delete(socket));
    const ipAddress = this.#settings.mu.address ?? plainAddress(socket.localAddress);
    const handlers = [
      on(C2S.PatchCheckRequest, () => connection.send(S2C.PatchVersionOkay, {})),
      on(C2S.ServerListRequest, () => {
        const servers = this.#listings().map(({ id, players }) => ({
          serverId: id,
          loadPercentage: Math.min(HIGHEST_LOAD, Math.floor(players / PLAYERS_PER_PERCENT)),
        }));
        connection.send(S2C.ServerListResponse, { servers });
      }),
      on(C2S.ConnectionInfoRequest, ({ serverId }) => {
        const servers = this.#listings();
        const chosen = servers.find(({ id }) => id === serverId) ?? servers[0];
        if (chosen) connection.send(S2C.ConnectionInfo, { ipAddress, port: chosen.port });
      }),
    ];
    connection.send(S2C.Hello, {});
    void connection.serve(() => handlers);
  }
}
