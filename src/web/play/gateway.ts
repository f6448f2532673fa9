import type { WebSocket } from '@fastify/websocket';
import type { TickOutput } from '../../engine/api.ts';
import type { Rejection } from '../../protocol/words.ts';
import type { PlayHost } from '../host.ts';
import { Allowance, type Rate } from './allowance.ts';
import { Connection, GOING_AWAY, POLICY_VIOLATION } from './connection.ts';
import { Seating } from './seating.ts';
import type { Session } from './session.ts';

export const CONNECTIONS_PER_ADDRESS = 64;
export const PASSWORD_RATE: Rate = { burst: 20, perSecond: 0.5 };
const PROBE_MS = 30_000;

/** All who come from one address. */
interface Visitor {
  connections: Set<Connection>;
  passwords: Allowance;
}

/** All players' connections. */
export class Gateway {
  readonly #host: PlayHost;
  readonly #seating: Seating;
  readonly #visitors = new Map<string, Visitor>();
  readonly #prober = setInterval(() => this.#probe(), PROBE_MS).unref();
  #closed = false;

  constructor(host: PlayHost) {
    this.#host = host;
    this.#seating = new Seating(host.realm, host.log);
  }

  get connections(): number {
    return this.#all().length;
  }

  get players(): number {
    return this.#seating.size;
  }

  accept(socket: WebSocket, address: string): void {
    const visitor = this.#visitorAt(address);
    if (this.#closed) {
      socket.close(GOING_AWAY);
    } else if (visitor.connections.size >= CONNECTIONS_PER_ADDRESS) {
      socket.close(POLICY_VIOLATION, 'Too many connections from this address.');
    } else {
      const connection = new Connection(socket, this.#host, this.#seating, () => this.mayTryPassword(address));
      visitor.connections.add(connection);
      socket.on('close', () => connection.end('asked', GOING_AWAY).then(() => visitor.connections.delete(connection)));
    }
  }

  /** The game and the observatory draw on one allowance. */
  mayTryPassword(address: string): boolean {
    return this.#visitorAt(address).passwords.take(performance.now());
  }

  /** With null, tells everyone who is logged in. */
  notify(account: string | null, notice: Rejection | string): void {
    for (const session of this.#sessionsOf(account)) session.notify(notice);
  }

  async expel(account: string, why: Rejection): Promise<void> {
    await Promise.all(this.#sessionsOf(account).map((session) => session.expel(why)));
  }

  show(output: TickOutput): void {
    this.#seating.show(output);
  }

  /** Logs everyone out, which takes a few more ticks. */
  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#prober);
    await Promise.all(this.#all().map((connection) => connection.end('shutdown', GOING_AWAY)));
  }

  #visitorAt(address: string): Visitor {
    const visitor = this.#visitors.get(address) ?? { connections: new Set(), passwords: new Allowance(PASSWORD_RATE) };
    this.#visitors.set(address, visitor);
    return visitor;
  }

  #sessionsOf(wanted: string | null): Session[] {
    const sessions = this.#all().map(({ session }) => session);
    return sessions.filter(({ account }) => account !== null && (wanted === null || account === wanted));
  }

  #all(): Connection[] {
    return [...this.#visitors.values()].flatMap(({ connections }) => [...connections]);
  }

  #probe(): void {
    for (const [address, { connections, passwords }] of this.#visitors) {
      for (const connection of connections) connection.probe();
      if (connections.size === 0 && passwords.isFull(performance.now())) this.#visitors.delete(address);
    }
  }
}
