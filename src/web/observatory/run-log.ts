import type { Run, Visit } from '../../game/reports/protocol.ts';

export const RUNS_KEPT = 50;
const PARTINGS_KEPT = 10;

/** Dungeon and raid runs, as far as a look every few seconds shows them. A run ends when its copy is empty. */
export class RunLog {
  readonly #sequelOf: (name: string) => Run['sequel'];
  /** By zone. */
  readonly #running = new Map<string, Run>();
  #ended: Run[] = [];

  constructor(sequelOf: (name: string) => Run['sequel']) {
    this.#sequelOf = sequelOf;
  }

  get runs(): Run[] {
    return [...this.#running.values(), ...this.#ended];
  }

  update(visits: readonly Visit[], clock: number): void {
    for (const visit of visits) {
      const run = this.#running.get(visit.zone);
      if (run) Object.assign(run, visit, { members: [...new Set([...run.members, ...visit.members])] });
      else if (visit.members.length > 0) {
        this.#running.set(visit.zone, { ...visit, began: clock, ended: null, partings: [], sequel: null });
      }
    }
    for (const [zone, run] of this.#running) {
      if (visits.some((visit) => visit.zone === zone && visit.members.length > 0)) continue;
      this.#running.delete(zone);
      const sequel = run.members.map(this.#sequelOf).find((found) => found !== null) ?? null;
      this.#ended = [{ ...run, ended: clock, sequel }, ...this.#ended].slice(0, RUNS_KEPT);
    }
  }

  noteParting(name: string, reason: string): void {
    for (const { members, partings, cleared } of this.#running.values()) {
      if (!cleared && members.includes(name) && partings.length < PARTINGS_KEPT) partings.push({ name, reason });
    }
  }
}
