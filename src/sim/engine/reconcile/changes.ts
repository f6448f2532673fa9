import type { Content } from '../../../content/content.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Rules } from '../rules.ts';
import type { Snapshot } from '../stored/snapshot.ts';

/** Counts what is done, by what is said of it. */
export class Changes {
  readonly #counts = new Map<string, number>();

  note(what: string, count = 1): void {
    this.#counts.set(what, (this.#counts.get(what) ?? 0) + count);
  }

  get sentences(): string[] {
    return [...this.#counts].map(([what, count]) => `${what}: ${count}.`);
  }
}

/** A snapshot that is being fitted to a pack. */
export interface Reconciliation {
  readonly content: Content;
  readonly rules: Rules;
  readonly snapshot: Snapshot;
  readonly characters: readonly Character[];
  readonly changes: Changes;
}
