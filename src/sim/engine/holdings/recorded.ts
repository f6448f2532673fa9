import type { Shelved } from '../../realm/state.ts';
import type { Rules } from '../rules.ts';
import type { Snapshot } from '../stored/snapshot.ts';
import { digestOf, type Holding, holdingsIn, keyOfHolding } from './holdings.ts';

/** What everyone was last told that they hold: a snapshot's holdings, under the journal's changes. */
export class RecordedHoldings {
  /** Of the characters that were made after the snapshot. */
  readonly names = new Map<number, string>();
  /** No tick changes these. */
  readonly shelved: Shelved[];
  readonly #rules: Rules;
  readonly #byKey = new Map<string, Holding>();

  /** For a snapshot that has not been fitted to a pack. Nothing of it is kept. */
  constructor(rules: Rules, snapshot: Snapshot, changes: readonly Holding[]) {
    this.#rules = rules;
    this.shelved = structuredClone(snapshot.realm.shelved ?? []);
    for (const holding of [...structuredClone(holdingsIn(rules, snapshot)), ...changes]) {
      if (holding.type === 'name') this.names.set(holding.id, holding.name);
      else if (holding.type === 'gone') this.#byKey.delete(holding.key);
      else this.#byKey.set(keyOfHolding(holding), holding);
    }
  }

  ofType<T extends Holding['type']>(type: T): (Holding & { type: T })[] {
    return [...this.#byKey.values()].filter((holding): holding is Holding & { type: T } => holding.type === type);
  }

  isMetBy(snapshot: Snapshot): boolean {
    const holdings = holdingsIn(this.#rules, snapshot);
    const isMet = (holding: Holding): boolean => {
      const recorded = this.#byKey.get(keyOfHolding(holding));
      return recorded !== undefined && digestOf(this.#rules, recorded) === digestOf(this.#rules, holding);
    };
    return holdings.length === this.#byKey.size && holdings.every(isMet);
  }
}
