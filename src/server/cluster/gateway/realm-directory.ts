import { EventEmitter } from 'node:events';
import type { RealmEntry } from '../../../cluster/registry.ts';
import type { RealmListing } from '../../../protocol/wire/messages.ts';

/** The realms that a gateway has seen, and who holds each now. While NATS is away, it stays as it was. */
export class RealmDirectory extends EventEmitter<{ change: [] }> {
  readonly #preferred: string;
  /** In the order in which they were first seen. */
  readonly #holders = new Map<string, RealmEntry | null>();

  constructor(preferred: string) {
    super();
    this.setMaxListeners(0);
    this.#preferred = preferred;
  }

  /** The realm for players who name none. */
  get usual(): string {
    const [first = this.#preferred] = this.#holders.keys();
    return this.#holders.has(this.#preferred) ? this.#preferred : first;
  }

  holderOf(realm: string): RealmEntry | null {
    return this.#holders.get(realm) ?? null;
  }

  list(): RealmListing[] {
    return [...this.#holders].map(([name, holder]) => ({
      name,
      players: holder?.players ?? 0,
      node: holder?.node ?? null,
      usual: name === this.usual,
    }));
  }

  update(entries: readonly RealmEntry[]): void {
    let hasChanged = false;
    for (const name of new Set([...this.#holders.keys(), ...entries.map((entry) => entry.name)])) {
      const holder = entries.find((entry) => entry.name === name && entry.ready) ?? null;
      hasChanged ||= !this.#holders.has(name) || holder?.door !== this.holderOf(name)?.door;
      this.#holders.set(name, holder);
    }
    if (hasChanged) this.emit('change');
  }
}
