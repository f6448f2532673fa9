import { createHash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { every } from '../../../cluster/every.ts';
import { Lease } from '../../../cluster/lease.ts';
import { Messaging } from '../../../cluster/messaging.ts';
import { connectToNats } from '../../../cluster/nats.ts';
import { LEASE_MS, type NodeEntry, Registry } from '../../../cluster/registry.ts';
import type { ZoneCall } from '../../../cluster/zones/calls.ts';
import { ZoneService } from '../../../cluster/zones/zone-service.ts';
import { messageOf } from '../../../kernel/errors.ts';
import { openLog } from '../../log.ts';
import type { RealmOptions } from '../../options.ts';
import { buildOf } from '../../persistence/build-id.ts';
import { loadRules, settingsFileOf } from '../../setup.ts';
import { HeldRealm } from './held-realm.ts';

export interface NodeOptions extends Omit<RealmOptions, 'realm'> {
  name: string;
  nats: string;
  database: string;
  /** The realms that it may hold. It runs zones for any realm. */
  realms: string[];
}

export interface NodeObserver {
  onReady(): void;
  onHolding(realm: string, setupSecret: string | null): void;
}

const RENEW_MS = 1000;
const POLL_MS = 500;
/** After a realm has failed here, other nodes get the first try. */
const REST_MS = 3000;

class ClusterNode {
  readonly #options: NodeOptions;
  readonly #registry: Registry;
  readonly #observer: NodeObserver;
  readonly #log: Logger;
  readonly #heldRealms = new Set<HeldRealm>();

  constructor(options: NodeOptions, registry: Registry, observer: NodeObserver, log: Logger) {
    this.#options = options;
    this.#registry = registry;
    this.#observer = observer;
    this.#log = log;
  }

  /** Takes the realm whenever nobody holds it, and hands it over at the signal. */
  standBy(realm: string, draining: AbortSignal): Promise<void> {
    const attempt = async (): Promise<void> => {
      // The node with the fewest realms is the first to try.
      if (this.#heldRealms.size > 0 && !(await this.#registry.get('realm', realm)))
        await sleep(this.#heldRealms.size * 2 * POLL_MS);
      const lease = draining.aborted ? null : await Lease.take(this.#registry, realm, this.#options.name);
      if (lease) await this.#hold(lease, draining);
    };
    return every(POLL_MS, draining, attempt, (error) =>
      this.#log.warn({ realm, cause: messageOf(error) }, "The realm's lease cannot be had. Trying again."),
    );
  }

  async #hold(lease: Lease, draining: AbortSignal): Promise<void> {
    const { name: _, realms: __, nats, data, ...options } = this.#options;
    const realm = lease.entry.name;
    const own = {
      ...options,
      config: settingsFileOf(this.#options) ?? options.config,
      data: data === undefined ? undefined : join(data, realm),
    };
    const heldRealm = new HeldRealm(lease, own, nats, (setupSecret) => {
      lease.entry.ready = true;
      this.#observer.onHolding(realm, setupSecret);
    });
    const over = new AbortController();
    const renew = (): Promise<void> =>
      lease.renew().finally(() => {
        if (!lease.isHeld) heldRealm.abandon();
      });
    const renewing = every(RENEW_MS, over.signal, renew, (error) =>
      this.#log.warn({ realm, cause: messageOf(error) }, 'The lease cannot be renewed. Trying again.'),
    );
    if (draining.aborted) heldRealm.handOver();
    draining.addEventListener('abort', () => heldRealm.handOver(), { signal: over.signal });
    this.#heldRealms.add(heldRealm);
    const fault = await heldRealm.ended;
    this.#heldRealms.delete(heldRealm);
    over.abort();
    await renewing;
    if (fault) this.#log.error({ realm, cause: messageOf(fault) }, 'The realm has stopped on this node.');
    await lease.release();
    if (fault) await sleep(REST_MS, undefined, { signal: draining }).catch(() => undefined);
  }
}

/** Holds realms and runs zones until the signal. It then moves all its work to other nodes, and resolves. */
export async function runNode(options: NodeOptions, observer: NodeObserver, draining: AbortSignal): Promise<void> {
  const { content, settings, connections, pluginFiles } = await loadRules(options);
  const log = openLog().child({ node: options.name });
  const address = { url: options.nats, settings: connections.nats };
  const messaging = new Messaging(
    await connectToNats(address, { tries: Number.POSITIVE_INFINITY, log, signal: draining }),
  );
  const registry = new Registry(messaging.nats);
  const zones = new ZoneService({ content, pluginFiles: pluginFiles ?? [] }, buildOf(content), log);
  const entry: NodeEntry = {
    name: options.name,
    subject: `muster.node.${randomUUID()}`,
    threads: options.threads ?? 1,
    draining: false,
    settings: createHash('sha256').update(JSON.stringify(settings)).digest('hex'),
  };
  messaging.serve<ZoneCall>(entry.subject, (call) => zones.answer(call));

  const gone = new AbortController();
  let isAnnounced = false;
  const announce = async (): Promise<void> => {
    await registry.announce({ ...entry, draining: draining.aborted });
    if (isAnnounced) return;
    isAnnounced = true;
    observer.onReady();
    // Differing settings get only a warning, since they are changed by restarting one node after another.
    const nodes = (await registry.list('node'))
      .filter((other) => other.settings !== entry.settings)
      .map(({ name }) => name);
    if (nodes.length > 0)
      log.warn(
        { nodes },
        "These nodes have other settings. A realm's settings change when it moves between them and this one.",
      );
  };
  const announcing = every(RENEW_MS, gone.signal, announce, (error) =>
    log.warn(
      { cause: messageOf(error) },
      'The node cannot register. NATS must be running, with JetStream. Trying again.',
    ),
  );
  const node = new ClusterNode(options, registry, observer, log);
  await Promise.all(options.realms.map((realm) => node.standBy(realm, draining)));

  // Waits for the realms that are held elsewhere to take their zones back.
  for (let waited = 0; !zones.isIdle && waited < LEASE_MS; waited += POLL_MS) await sleep(POLL_MS);
  gone.abort();
  await announcing;
  await registry.remove('node', entry.name).catch(() => undefined);
  await zones.close();
  await messaging.close();
}
