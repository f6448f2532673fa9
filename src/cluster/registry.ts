// The cluster's nodes and the holder of each realm, in a JetStream key-value bucket whose entries expire.
import { jetstream, jetstreamManager } from '@nats-io/jetstream';
import { type KV, Kvm } from '@nats-io/kv';
import type { NatsConnection } from '@nats-io/transport-node';

const BUCKET = 'muster';
/** NATS may take no writes for five seconds when its leader dies. */
export const LEASE_MS = 15_000;
const REQUEST_OPTIONS = { timeout: 2000 };

export interface NodeEntry {
  name: string;
  /** Where it takes calls for zones. */
  subject: string;
  threads: number;
  draining: boolean;
  /** A digest of the settings that a realm has while this node holds it. */
  settings: string;
}

export interface RealmEntry {
  name: string;
  node: string;
  /** The prefix of the holder's NATS subjects. Each lease has a new one, so a former holder gets no more requests. */
  door: string;
  ready: boolean;
  players: number;
}

interface Entries {
  node: NodeEntry;
  realm: RealmEntry;
}

/**
 * With a shorter time to live, a lease would pass on while it is held. With none, a dead node would keep its realms.
 */
async function openBucket(nats: NatsConnection): Promise<KV> {
  const options = { ttl: LEASE_MS, history: 1, allow_direct: false };
  const bucket = await new Kvm(jetstream(nats, REQUEST_OPTIONS)).create(BUCKET, options);
  const { ttl } = await bucket.status();
  if (ttl >= LEASE_MS) return bucket;
  throw new Error(
    `the bucket "${BUCKET}" has ${ttl === 0 ? 'no TTL' : `a TTL of ${ttl / 1000}s`}, and leases need one of ${LEASE_MS / 1000}s. ` +
      `Set it with: nats stream edit KV_${BUCKET} --max-age ${LEASE_MS / 1000}s`,
  );
}

/** Its methods reject while NATS cannot be reached. */
export class Registry {
  readonly #nats: NatsConnection;
  #bucket: KV | null = null;

  constructor(nats: NatsConnection) {
    this.#nats = nats;
  }

  async list<Kind extends keyof Entries>(kind: Kind): Promise<Entries[Kind][]> {
    const prefix = `$KV.${BUCKET}.${kind}.`;
    const { state } = await this.#using(async () => {
      const manager = await jetstreamManager(this.#nats, { ...REQUEST_OPTIONS, checkAPI: false });
      return manager.streams.info(`KV_${BUCKET}`, { subjects_filter: `${prefix}*` });
    });
    const names = Object.keys(state.subjects ?? {}).map((subject) => subject.slice(prefix.length));
    const found = await Promise.all(names.sort().map((name) => this.get(kind, name)));
    return found.flatMap((entry) => (entry ? [entry.value] : []));
  }

  async get<Kind extends keyof Entries>(
    kind: Kind,
    name: string,
  ): Promise<{ value: Entries[Kind]; revision: number } | null> {
    const entry = await this.#using((bucket) => bucket.get(`${kind}.${name}`));
    return entry?.operation === 'PUT' ? { value: entry.json(), revision: entry.revision } : null;
  }

  async announce(node: NodeEntry): Promise<void> {
    await this.#using((bucket) => bucket.put(`node.${node.name}`, JSON.stringify(node)));
  }

  /** Rejects if the entry is no longer at that revision. Null means that there must be none. */
  async swap(realm: RealmEntry, revision: number | null): Promise<void> {
    const [key, value] = [`realm.${realm.name}`, JSON.stringify(realm)];
    await this.#using((bucket) =>
      revision === null ? bucket.create(key, value) : bucket.update(key, value, revision),
    );
  }

  remove(kind: keyof Entries, name: string, previousSeq?: number): Promise<void> {
    return this.#using((bucket) => bucket.delete(`${kind}.${name}`, { previousSeq }));
  }

  /**
   * The bucket is looked for again after any failure, as NATS may have lost it. An operator may make it with replicas
   * first.
   */
  async #using<T>(work: (bucket: KV) => Promise<T>): Promise<T> {
    try {
      this.#bucket ??= await openBucket(this.#nats);
      return await work(this.#bucket);
    } catch (error) {
      this.#bucket = null;
      throw error;
    }
  }
}
