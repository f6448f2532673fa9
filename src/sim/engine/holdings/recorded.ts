import type { WorkRecord } from '../../../features/siege/protocol.ts';
import type { Guild, Shelved, SiegeBook } from '../../realm/state.ts';
import type { Snapshot } from '../stored/snapshot.ts';
import { digestOf, type Holding, holdingsIn, keyOfHolding, type Parcel, type Person } from './holdings.ts';

/** What everyone was last told that they hold: a snapshot's holdings, under the journal's changes. */
export class RecordedHoldings {
  readonly people = new Map<number, Person>();
  readonly guilds = new Map<number, Guild>();
  /** Of the characters that were made after the snapshot. */
  readonly names = new Map<number, string>();
  /** No tick changes these. */
  readonly shelved: Shelved[];
  parcels: Parcel[] = [];
  siege: SiegeBook;
  works: WorkRecord[] = [];
  readonly #digests = new Map<string, string>();

  /** For a snapshot that has not been fitted to a pack. Nothing of it is kept. */
  constructor(snapshot: Snapshot, changes: readonly Holding[]) {
    this.shelved = structuredClone(snapshot.realm.shelved ?? []);
    this.siege = snapshot.realm.siege;
    for (const holding of [...structuredClone(holdingsIn(snapshot)), ...changes]) this.#take(holding);
  }

  isMetBy(snapshot: Snapshot): boolean {
    const holdings = holdingsIn(snapshot);
    const isMet = (holding: Holding): boolean => this.#digests.get(keyOfHolding(holding)) === digestOf(holding);
    return holdings.length === this.#digests.size && holdings.every(isMet);
  }

  #take(holding: Holding): void {
    if (holding.type === 'name') {
      this.names.set(holding.id, holding.name);
      return;
    }
    const key = keyOfHolding(holding);
    this.#digests.set(key, digestOf(holding));
    const put = <T>(table: Map<number, T>, id: number, value: T | null): void => {
      if (value) table.set(id, value);
      else {
        table.delete(id);
        this.#digests.delete(key);
      }
    };
    if (holding.type === 'person') put(this.people, holding.id, holding.person);
    else if (holding.type === 'guild') put(this.guilds, holding.id, holding.guild);
    else if (holding.type === 'parcels') this.parcels = holding.parcels;
    else if (holding.type === 'siege') this.siege = holding.siege;
    else this.works = holding.works;
  }
}
