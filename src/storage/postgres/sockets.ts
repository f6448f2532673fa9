import { Socket } from 'node:net';

const GIVEN_UP = 'PostgreSQL does not answer';

/** The sockets of one realm's connections. pg closes its own politely, which takes for ever if the server hangs. */
export class Sockets {
  readonly #open = new Set<Socket>();
  #isCut = false;

  open(): Socket {
    const socket = new Socket();
    this.#open.add(socket);
    socket.once('close', () => this.#open.delete(socket));
    // By then pg has begun to connect, and listens for the error.
    if (this.#isCut) setImmediate(() => socket.destroy(new Error(GIVEN_UP)));
    return socket;
  }

  /** Fails those that are open, and all later ones. */
  cut(): void {
    this.#isCut = true;
    for (const socket of this.#open) socket.destroy(new Error(GIVEN_UP));
  }
}
