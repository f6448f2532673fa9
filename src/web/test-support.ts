import { once } from 'node:events';
import { Packr } from 'msgpackr';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import type { GameEvent } from '../protocol/events.ts';
import { FrameReader } from '../protocol/wire/deltas.ts';
import type { ServerMessage } from '../protocol/wire/messages.ts';

type MessageOf<Type> = Extract<ServerMessage, { type: Type }>;

const packr = new Packr({ useRecords: false });

export const PASSWORD = 'correct horse';

/** A player without a browser, who keeps everything that the server has sent. */
export class TestClient {
  readonly socket: WebSocket;
  readonly received: ServerMessage[] = [];
  /** Gives the close code. */
  readonly closed: Promise<number>;
  #nextRequest = 0;

  private constructor(socket: WebSocket) {
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    const frames = new FrameReader();
    socket.setMaxListeners(0);
    socket.on('message', (bytes: Buffer) => this.received.push(frames.read(packr.unpack(bytes))));
  }

  static async connect(url: string, headers: Record<string, string> = {}): Promise<TestClient> {
    const client = new TestClient(new WebSocket(`${url.replace('http', 'ws')}/play`, { headers }));
    onTestFinished(() => client.socket.terminate());
    const turnedAway = client.closed.then((code) => Promise.reject(new Error(`The socket closed with ${code}.`)));
    await Promise.race([client.next('welcome'), turnedAway]);
    return client;
  }

  /** Registers, and enters the world with a new character of the same name. */
  static async join(url: string, name: string, faction = 'dawn', className = 'knight'): Promise<TestClient> {
    const client = await TestClient.connect(url);
    await client.ask({ type: 'register', account: name, password: PASSWORD });
    const reply = await client.ask({ type: 'create', name, faction, class: className, profession: '' });
    if (!reply.ok) throw new Error(reply.message);
    await client.next('frame');
    return client;
  }

  all<Type extends ServerMessage['type']>(type: Type): MessageOf<Type>[] {
    return this.received.filter((message): message is MessageOf<Type> => message.type === type);
  }

  events(): GameEvent[] {
    return this.all('frame').flatMap(({ events }) => events);
  }

  /** The first such message, whether it has come already or is still to come. */
  async find<Type extends ServerMessage['type']>(
    type: Type,
    wanted: (message: MessageOf<Type>) => boolean = () => true,
  ): Promise<MessageOf<Type>> {
    for (;;) {
      const message = this.all(type).find(wanted);
      if (message) return message;
      await once(this.socket, 'message');
    }
  }

  next<Type extends ServerMessage['type']>(type: Type): Promise<MessageOf<Type>> {
    const earlier = new Set(this.received);
    return this.find(type, (message) => !earlier.has(message));
  }

  ask(message: object): Promise<MessageOf<'reply'>> {
    const request = this.#nextRequest++;
    this.socket.send(packr.pack({ ...message, request }));
    return this.find('reply', (reply) => reply.request === request);
  }

  type(text: string): Promise<MessageOf<'reply'>> {
    return this.ask({ type: 'typed', text });
  }
}
