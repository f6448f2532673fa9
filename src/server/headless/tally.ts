import type { Intent } from '../../content/schema/bots.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { type EventTotals, rounded, type Visits } from './report.ts';

const RUN_COUNTS = { BOSS_KILLED: 'bossKills', INSTANCE_CLEARED: 'clears', GROUP_WIPED: 'wipes' } as const;

function noVisits(): Visits {
  return { wanted: 0, planned: 0, entered: 0, cleared: 0, carried: 0 };
}

/** Counts what happens during a run. */
export class Tally {
  readonly #events = new Map<string, number>();
  readonly #intents = new Map<Intent, number>();
  readonly #stuck = new Set<string>();

  readonly #endedBy: Record<string, number> = {};
  readonly #byMap: EventTotals['groups']['byMap'] = {};
  readonly #visits = { instance: noVisits(), raid: noVisits() };
  readonly #siege = { battles: 0, gatesDestroyed: 0, captures: 0, mostFighters: 0 };

  count(event: GameEvent): void {
    this.#countSiege(event);
    this.#countRuns(event);
    if (event.type === 'PARTY_ENDED') this.#endedBy[event.reason] = (this.#endedBy[event.reason] ?? 0) + 1;
    if (event.type === 'WISH_DROPPED') this.#visits[event.intent].wanted++;
    if (event.type === 'OUTING_ENDED') {
      const visits = this.#visits[event.intent];
      visits.wanted++;
      visits.planned++;
      for (const outcome of ['entered', 'cleared', 'carried'] as const) if (event[outcome]) visits[outcome]++;
    }
    if (event.type === 'MAP_CHANGED' && ['operator', 'browser', 'home'].includes(event.by)) return;
    if (event.type === 'BOT_STUCK') this.#stuck.add(event.actor);
    this.#events.set(event.type, this.#total(event.type) + 1);
  }

  sample(counts: Record<Intent, number>): void {
    for (const [intent, count] of Object.entries(counts))
      this.#intents.set(intent, (this.#intents.get(intent) ?? 0) + count);
  }

  result(): EventTotals {
    const samples = [...this.#intents.values()].reduce((sum, count) => sum + count, 0);
    const shares = [...this.#intents].map(([intent, count]) => [intent, samples && rounded(count / samples, 4)]);
    return {
      activity: {
        shareByIntent: Object.fromEntries(shares),
        kills: this.#total('KILL'),
        deaths: this.#total('DEATH'),
        levelUps: this.#total('LEVEL_UP'),
        questsCompleted: this.#total('QUEST_COMPLETED'),
        trips: this.#total('MAP_CHANGED'),
        stuckBots: this.#stuck.size,
        botFaults: this.#total('BOT_FAULT'),
      },
      groups: {
        formed: this.#total('PARTY_FORMED'),
        endedBy: { ...this.#endedBy },
        instances: { ...this.#visits.instance },
        raids: { ...this.#visits.raid },
        clears: this.#total('INSTANCE_CLEARED'),
        wipes: this.#total('GROUP_WIPED'),
        byMap: structuredClone(this.#byMap),
      },
      siege: { ...this.#siege },
    };
  }

  #countRuns(event: GameEvent): void {
    if (event.type !== 'BOSS_KILLED' && event.type !== 'INSTANCE_CLEARED' && event.type !== 'GROUP_WIPED') return;
    const counts = this.#byMap[event.map] ?? { bossKills: 0, clears: 0, wipes: 0 };
    counts[RUN_COUNTS[event.type]]++;
    this.#byMap[event.map] = counts;
  }

  #countSiege(event: GameEvent): void {
    const siege = this.#siege;
    if (event.type === 'SIEGE_STATE' && event.state === 'Start') siege.battles++;
    if (event.type === 'STRUCTURE_DESTROYED' && event.kind === 'gate') siege.gatesDestroyed++;
    if (event.type === 'CROWN_CAPTURED') siege.captures++;
    if (event.type === 'SIEGE_TURNOUT')
      siege.mostFighters = Math.max(siege.mostFighters, event.attackers + event.defenders);
  }

  #total(type: GameEvent['type']): number {
    return this.#events.get(type) ?? 0;
  }
}
