// Campaigns side by side, one on each core.

import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { check } from '../check.ts';
import type { Battle, Terms } from './campaign.ts';

export class Runner {
  readonly #entry: string;
  readonly #idle: Worker[] = [];
  readonly #limit = pLimit(availableParallelism());

  constructor(entry: string) {
    this.#entry = entry;
  }

  campaign(terms: Terms): Promise<Battle[]> {
    return this.#limit(async () => {
      const worker = this.#idle.pop() ?? new Worker(this.#entry);
      worker.postMessage(terms);
      const battles: Battle[] = (await once(worker, 'message'))[0];
      this.#idle.push(worker);
      const troubles = battles.flatMap((battle) => battle.troubles);
      check(
        troubles.length === 0,
        `no stuck bot, fault or violation in ${terms.label}, but ${troubles.length}: ${troubles[0]}`,
      );
      return battles;
    });
  }

  /** The first battle of a new realm on each seed from 1, up to its first capture. */
  async firstBattles(label: string, seeds: number, terms: Pick<Terms, 'holds' | 'pack'>): Promise<Battle[]> {
    const runs = Array.from({ length: seeds }, (_, index) =>
      this.campaign({ ...terms, label, seed: index + 1, battles: 1, stopsAtCapture: true }),
    );
    return (await Promise.all(runs)).flat();
  }

  async close(): Promise<void> {
    await Promise.all(this.#idle.map((worker) => worker.terminate()));
  }
}
