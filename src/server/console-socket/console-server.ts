import { createServer, type Server, type Socket } from 'node:net';
import { z } from 'zod';
import type { ConsoleReply } from '../../console/run.ts';
import { BAD_LINE } from '../../protocol/typed/words.ts';
import { digestOf } from '../auth/accounts.ts';

export const MOST_REQUEST_BYTES = 64 * 1024;
const IDLE_MS = 10_000;
const NEWLINE = 0x0a;

const requestSchema = z.strictObject({ line: z.string(), token: z.string().optional() });
export type ConsoleRequest = z.output<typeof requestSchema>;

/** Never rejects. */
export type RunLine = (line: string) => Promise<ConsoleReply>;

function refusal(error: string, message: string): ConsoleReply {
  return { type: 'REPLY', line: '', ok: false, error, message };
}

function requestIn(bytes: Buffer): ConsoleRequest | null {
  try {
    return requestSchema.parse(JSON.parse(bytes.toString()));
  } catch {
    return null;
  }
}

/** Each connection brings one request and gets one reply, both a line of JSON. */
export class ConsoleServer {
  readonly listener: Server = createServer({ allowHalfOpen: true }, (socket) => this.#serve(socket));
  readonly #run: RunLine;
  readonly #token: string | null;
  /** Connections whose request is not whole yet. */
  readonly #silent = new Set<Socket>();

  /** With no token, whoever can connect is trusted. */
  constructor(run: RunLine, token: string | null) {
    this.#run = run;
    this.#token = token;
  }

  /** Lines that are running get their replies first. */
  close(): Promise<void> {
    for (const socket of this.#silent) socket.destroy();
    return new Promise((resolve) => this.listener.close(() => resolve()));
  }

  #serve(socket: Socket): void {
    let received = Buffer.alloc(0);
    const take = (): void => {
      if (!this.#silent.delete(socket)) return;
      socket.setTimeout(0);
      void this.#answer(received).then((reply) => {
        socket.setTimeout(IDLE_MS).end(`${JSON.stringify(reply)}\n`, () => socket.destroy());
      });
    };
    this.#silent.add(socket);
    socket.setTimeout(IDLE_MS).on('timeout', () => socket.destroy());
    // A peer that goes away is no fault.
    socket.on('error', () => undefined).on('close', () => this.#silent.delete(socket));
    socket.on('end', take).on('data', (chunk: Buffer) => {
      if (!this.#silent.has(socket)) return;
      received = Buffer.concat([received, chunk]);
      if (chunk.includes(NEWLINE) || received.length > MOST_REQUEST_BYTES) take();
    });
  }

  async #answer(bytes: Buffer): Promise<ConsoleReply> {
    if (bytes.length > MOST_REQUEST_BYTES) return refusal(BAD_LINE, 'The line is far too long');
    const request = requestIn(bytes);
    if (!request) return refusal('bad-message', 'The request must be one line of JSON, such as {"line":"help"}');
    if (this.#token !== null && digestOf(request.token ?? '') !== digestOf(this.#token)) {
      return refusal('bad-token', "token: must be the one in the realm's console.json");
    }
    return this.#run(request.line);
  }
}
