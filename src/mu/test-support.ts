import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { z } from 'zod';
import { ticks } from '../kernel/time.ts';
import { type RunningRealm, startRealm } from '../server/start-realm.ts';
import { type Cipher, clientCipher, PLAIN } from './wire/ciphers.ts';
import type { Dialect } from './wire/dialect.ts';
import { EXTENDED, ORIGINAL } from './wire/dialect.ts';
import type { Draft, Fields, Values } from './wire/fields.ts';
import { Framer } from './wire/framing.ts';
import { isOf, type Layout, read, write } from './wire/layout.ts';
import { EXTENDED_S2C } from './wire/packets/extended.ts';
import { C2S, S2C } from './wire/packets.ts';
import { xor3 } from './wire/xor.ts';

export const PASSWORD = 'secret';
const PATIENCE_MS = 20_000;

export interface TestRealm extends RunningRealm {
  muPort: number;
  /** That of the clients which are made for it. */
  dialect?: Dialect;
  /** Runs console lines, none of which may be refused, and gives the last one's result. */
  run(...lines: string[]): Promise<Record<string, unknown>>;
  /** Settles when so many of the realm's seconds have passed. */
  pass(seconds: number): Promise<void>;
}

/** At ten times the speed, with no bots. The caller stops it. */
export async function startMuRealm(options: object = {}): Promise<TestRealm> {
  const data = mkdtempSync(join(tmpdir(), 'muster-mu-'));
  const realm = await startRealm({ data, bots: 0, port: 0, muPort: 0, ...options });
  const run = async (...lines: string[]): Promise<Record<string, unknown>> => {
    let result = {};
    for (const line of lines) {
      const reply = await realm.console(line);
      expect(reply, line).toMatchObject({ ok: true });
      result = reply.ok ? reply.result : {};
    }
    return result;
  };
  const pass = async (seconds: number): Promise<void> => {
    const now = async (): Promise<number> =>
      z.object({ tick: z.number() }).parse(await (await fetch(`${realm.url}/healthz`)).json()).tick;
    const until = (await now()) + ticks(seconds);
    await expect.poll(now, { timeout: PATIENCE_MS }).toBeGreaterThan(until);
  };
  await run('speed 10');
  const stop = (): Promise<void> => realm.stop().finally(() => rmSync(data, { recursive: true, force: true }));
  return { ...realm, muPort: realm.muPort ?? 0, run, pass, stop };
}

/** It stops when the test ends. */
export async function openMuRealm(options: object = {}): Promise<TestRealm> {
  const realm = await startMuRealm(options);
  onTestFinished(() => realm.stop());
  return realm;
}

export function credentials(
  account: string,
  password: string,
  { version }: Dialect = ORIGINAL,
): Record<'username' | 'password' | 'clientVersion', Buffer> {
  const masked = (text: string, length: number): Buffer => xor3(Buffer.concat([Buffer.from(text)], length));
  return { username: masked(account, 10), password: masked(password, 20), clientVersion: Buffer.from(version) };
}

export const DIALECTS = [ORIGINAL, EXTENDED];

/** A MU client without pictures, which keeps every packet that the server has sent. */
export class MuClient {
  readonly socket: Socket;
  readonly received: Buffer[] = [];
  readonly closed: Promise<unknown>;
  dialect: Dialect = ORIGINAL;
  readonly #cipher: Cipher;

  constructor(port: number, cipher: Cipher = clientCipher()) {
    const framer = new Framer();
    this.#cipher = cipher;
    this.socket = connect({ port, host: '127.0.0.1', noDelay: true }).setMaxListeners(0);
    this.closed = new Promise((resolve) => this.socket.on('close', resolve).on('error', resolve));
    this.socket.on('data', (chunk: Buffer) => {
      for (const packet of framer.take(chunk)) this.received.push(cipher.open(packet));
    });
    onTestFinished(() => void this.socket.destroy());
  }

  /** By way of the connect server. */
  static async connect({ muPort, dialect = ORIGINAL }: TestRealm): Promise<MuClient> {
    const asking = new MuClient(muPort, PLAIN);
    const { port } = await asking.ask(C2S.ConnectionInfoRequest, {}, S2C.ConnectionInfo);
    asking.socket.destroy();
    const client = Object.assign(new MuClient(port), { dialect });
    await client.find(S2C.GameServerEntered);
    return client;
  }

  static async logIn(realm: TestRealm, account: string): Promise<MuClient> {
    const client = await MuClient.connect(realm);
    const answer = await client.ask(
      C2S.LoginLongPassword,
      credentials(account, PASSWORD, client.dialect),
      S2C.LoginResponse,
    );
    expect(answer.success).toBe(1);
    return client;
  }

  /** Makes an account and a character of this name, with the keys of `spawn`, runs the lines, and enters the world. */
  static async join(realm: TestRealm, name: string, keys = '', ...lines: string[]): Promise<MuClient> {
    const account = name.slice(0, 10);
    await realm.run(
      `account create ${account} ${PASSWORD}`,
      `spawn human ${name} account=${account} ${keys}`,
      ...lines,
    );
    const client = await MuClient.logIn(realm, account);
    await client.ask(C2S.SelectCharacter, { name }, S2C.MessengerInitialization);
    return client;
  }

  send<F extends Fields>(layout: Layout<F>, values: Draft<F> = {}): void {
    this.socket.write(this.#cipher.seal(write(this.dialect.layoutOf(layout), values)));
  }

  all<F extends Fields>(wanted: Layout<F>, from = 0): Values<F>[] {
    const layout = this.dialect.layoutOf(wanted);
    // Some packets share their codes, and differ only in length.
    const fits = (packet: Buffer): boolean =>
      isOf(layout, packet) && packet.length === (layout.length ?? packet.length);
    return this.received
      .slice(from)
      .filter(fits)
      .map((packet) => read(layout, packet));
  }

  /** The first such packet from this index of `received` on, whether it has come already or is still to come. */
  async find<F extends Fields>(
    layout: Layout<F>,
    wanted = (_: Values<F>): boolean => true,
    from = 0,
  ): Promise<Values<F>> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      const values = this.all(layout, from).find(wanted);
      if (values) return values;
      await once(this.socket, 'data', { signal }).catch(() => {
        throw new Error(`No such ${layout.head} came. Notices: ${this.notices().join(' | ')}`);
      });
    }
  }

  next<F extends Fields>(layout: Layout<F>, wanted?: (values: Values<F>) => boolean): Promise<Values<F>> {
    return this.find(layout, wanted, this.received.length);
  }

  ask<F extends Fields, R extends Fields>(request: Layout<F>, values: Draft<F>, reply: Layout<R>): Promise<Values<R>> {
    this.send(request, values);
    return this.next(reply);
  }

  say(message: string): void {
    this.send(C2S.PublicChatMessage, { message });
  }

  notices(): string[] {
    return this.all(S2C.ServerMessage).map(({ message }) => message.slice(9));
  }

  /** Its object id, once it has come into scope. */
  async idOf(name: string): Promise<number> {
    const isIt = (character: { name: string }): boolean => character.name === name;
    if (this.dialect.isExtended) return (await this.find(EXTENDED_S2C.AddCharacterToScope, isIt)).id;
    const { characters } = await this.find(S2C.AddCharactersToScope, (scope) => scope.characters.some(isIt));
    return characters.find(isIt)?.id ?? 0;
  }

  /** The first NPC or monster of this type to have come into scope. */
  async npc(type: number, from = 0): Promise<{ id: number; x: number; y: number }> {
    const isIt = (npc: { typeNumber: number }): boolean => npc.typeNumber === type;
    const npc = (await this.find(S2C.AddNpcsToScope, ({ npcs }) => npcs.some(isIt), from)).npcs.find(isIt);
    return { id: npc?.id ?? 0, x: npc?.currentPositionX ?? 0, y: npc?.currentPositionY ?? 0 };
  }
}
