import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, type TestContext } from 'vitest';
import { RealmClient } from '../dist/index.js';
import { Muster, muster } from './cli-support.ts';
import { natsFor, postgresFor, type Server } from './server-support.ts';

export const PATIENCE = { timeout: 90_000, interval: 250 };
export const PASSWORD = 'secret';

export class Cluster {
  readonly nats: Server;
  readonly postgres: Server;
  readonly nodes = new Map<string, Muster>();
  readonly gateways: { process: Muster; url: string }[] = [];
  readonly #nodeFlags: string[];

  private constructor(nats: Server, postgres: Server, nodeFlags: string[]) {
    this.nats = nats;
    this.postgres = postgres;
    this.#nodeFlags = nodeFlags;
  }

  /** With the nodes east and west, and one gateway. It lasts as long as the test. */
  static async start(context: TestContext, nodeFlags: string[], natsFlags: string[] = []): Promise<Cluster> {
    const cluster = new Cluster(await natsFor(context, natsFlags), await postgresFor(context), nodeFlags);
    await Promise.all([cluster.startNode('east'), cluster.startNode('west'), cluster.startGateway()]);
    await cluster.holder();
    return cluster;
  }

  get url(): string {
    return this.gateways.at(-1)?.url ?? '';
  }

  async startNode(name: string, ...flags: string[]): Promise<void> {
    const addresses = ['--nats', this.nats.url, '--database', this.postgres.url];
    const node = new Muster('node', '--name', name, ...addresses, ...this.#nodeFlags, ...flags);
    if (process.env.CLUSTER_LOG) node.process.stderr.pipe(process.stderr);
    this.nodes.set(name, node);
    await node.prints(/is ready/);
  }

  async startGateway(port = '0'): Promise<void> {
    const gateway = new Muster('gateway', '--nats', this.nats.url, '--port', port, '--mu-port', '0');
    if (process.env.CLUSTER_LOG) gateway.process.stderr.pipe(process.stderr);
    this.gateways.push({ process: gateway, url: await gateway.url() });
  }

  async realms(): Promise<{ name: string; node: string | null }[]> {
    return (await fetch(`${this.url}/realms`)).json();
  }

  async holder(realm = 'main'): Promise<string> {
    const find = async (): Promise<string | null | undefined> =>
      (await this.realms()).find(({ name }) => name === realm)?.node;
    await expect.poll(find, PATIENCE).toBeTruthy();
    return (await find()) ?? '';
  }

  async run(line: string, realm = 'main'): Promise<unknown> {
    const { status, stdout, stderr } = await muster(
      'console',
      line,
      '--json',
      '--nats',
      this.nats.url,
      '--realm',
      realm,
    );
    expect(status, `${line}: ${stdout}${stderr}`).toBe(0);
    return JSON.parse(stdout).result;
  }

  async observe(token: string, route: string): Promise<unknown> {
    const response = await fetch(`${this.url}/observatory/api/${route}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    return response.json();
  }

  /** Until both nodes have zones of the realm. */
  async spread(token: string): Promise<void> {
    const hosts = async (): Promise<string[]> => {
      const { zones = [] } = await this.observe(token, 'pulse');
      return [...new Set<string>(zones.map(({ host }) => host))].sort();
    };
    await expect.poll(hosts, PATIENCE).toEqual(['east', 'west']);
  }
}

/** Buys bread without a pause, reconnects as a browser would, and keeps count of what it was told. */
export class Shopper {
  client!: RealmClient;
  told = 0;
  /** Purchases that got no clear answer. */
  doubtful = 0;
  connections = 0;
  /** When each purchase that was granted had been asked for, and when the answer came. */
  readonly #purchases: { asked: number; answered: number }[] = [];
  #isShopping = true;
  readonly #shopping: Promise<void>;

  constructor(cluster: Cluster) {
    this.#shopping = this.#shop(cluster);
    onTestFinished(() => this.stop().finally(() => this.client?.close()));
  }

  async stop(): Promise<void> {
    this.#isShopping = false;
    await Promise.race([this.#shopping, sleep(15_000)]);
  }

  /** The longest time without a purchase from now on, in seconds, once thirty have been made after the disturbance. */
  async outage(disturb: () => unknown): Promise<number> {
    const first = this.#purchases.length - 1;
    await disturb();
    const since = performance.now();
    await expect.poll(() => this.#purchases.filter(({ asked }) => asked > since).length, PATIENCE).toBeGreaterThan(30);
    const times = this.#purchases.slice(first).map(({ answered }) => answered);
    return Math.max(...times.map((time, index) => time - (times[index - 1] ?? time))) / 1000;
  }

  async #shop(cluster: Cluster): Promise<void> {
    while (this.#isShopping) {
      try {
        this.client = await RealmClient.connect(cluster.url);
        this.connections++;
        await this.client.logIn('ann', PASSWORD);
        await this.client.enter('Ann');
        while (this.#isShopping && (await this.#buy()));
      } catch {
        this.client?.close();
        await sleep(500);
      }
    }
  }

  /** False once the connection is gone. */
  async #buy(): Promise<boolean> {
    const asked = performance.now();
    const answer = await this.client.type('/buy bread');
    if (answer.ok) {
      this.told++;
      this.#purchases.push({ asked, answered: performance.now() });
      return true;
    }
    if (/may or may not|is closed|has stopped/.test(answer.message)) this.doubtful++;
    await sleep(100);
    return answer.error !== 'disconnected';
  }
}
