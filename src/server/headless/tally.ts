import { INTENTS, type Intent } from '../../content/schema/bots.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { type Happenings, rounded } from './report.ts';

/** Counts what happens during a run. */
export class Tally {
  readonly #events = new Map<string, number>();
  readonly #intents = new Map<Intent, number>();
  readonly #stuck = new Set<string>();

  count(event: GameEvent): void {
    if (event.type === 'MAP_CHANGED' && event.by === 'operator') return;
    if (event.type === 'BOT_STUCK') this.#stuck.add(event.actor);
    this.#events.set(event.type, this.#total(event.type) + 1);
  }

  sample(counts: Record<Intent, number>): void {
    for (const intent of INTENTS) this.#intents.set(intent, (this.#intents.get(intent) ?? 0) + counts[intent]);
  }

  result(): Happenings {
    const samples = [...this.#intents.values()].reduce((sum, count) => sum + count, 0);
    const shares = [...this.#intents].map(([intent, count]) => [intent, samples && rounded(count / samples, 4)]);
    return {
      activity: {
        shareByIntent: Object.fromEntries(shares),
        kills: this.#total('KILL'),
        deaths: this.#total('DEATH'),
        levelUps: this.#total('LEVEL_UP'),
        trips: this.#total('MAP_CHANGED'),
        stuckBots: this.#stuck.size,
        botFaults: this.#total('BOT_FAULT'),
      },
      // The game has neither groups nor sieges, so no event counts toward these.
      groups: {
        formed: 0,
        endedBy: {},
        instances: { planned: 0, entered: 0, cleared: 0 },
        raids: { planned: 0, entered: 0, cleared: 0 },
      },
      siege: { battles: 0, gatesDestroyed: 0, captures: 0 },
    };
  }

  #total(type: GameEvent['type']): number {
    return this.#events.get(type) ?? 0;
  }
}
