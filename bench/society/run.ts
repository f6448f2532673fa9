// One realm's days. The samples below are fixed before the run.

import { writeSync } from 'node:fs';
import { strengthNow } from '../../src/features/ties/index.ts';
import { Scenario } from '../../src/game/test-support.ts';
import { DAY_MS } from '../../src/kernel/time.ts';
import type { GameEvent } from '../../src/protocol/events.ts';
import { FRIENDSHIP, GRUDGE } from '../../src/sim/bots/acquaintances.ts';
import type { Visits } from './visitors.ts';
import { Visitors } from './visitors.ts';
import type { Day } from './watch.ts';
import { Watch } from './watch.ts';

export interface Terms {
  bots: number;
  hours: number;
  ties: boolean;
  chatter: number;
}

/** Every unannounced entry that exactly five knew when it was made. */
export interface Rumour {
  kind: string;
  at: number;
  /** Of the bots of the witnesses' faction: how many there were, saw it, and knew it a day later. */
  faction: number;
  saw: number;
  known: number;
}

export interface Run {
  days: Day[];
  rumours: Rumour[];
  /** For each bot at the end. Those whom it knew at the start do not count. */
  friends: number[];
  enemies: number[];
  visits: Visits;
  /** The bytes of the snapshot's JSON at the end of each day. */
  sizes: number[];
}

export function runDays({ bots, hours, ties, chatter }: Terms, onEvent?: (event: GameEvent) => void): Run {
  const scenario = new Scenario({ bots, clock: Date.UTC(2027, 0, 4), settings: { bots: { ties, chatter } } });
  const { engine } = scenario;
  const { realm } = engine.world.coordinator;
  const knownAtStart = new Set(
    realm.state.members.flatMap(({ summary, ties: own }) => own.map(({ id }) => `${summary.id} ${id}`)),
  );
  const [watch, visitors] = [new Watch(scenario), new Visitors(scenario)];
  const rumours = new Map<number, Rumour & { kin: Set<string> }>();
  const listen = (event: GameEvent): void => {
    onEvent?.(event);
    visitors.hear(event);
    if (event.type === 'NEWS_TOLD') {
      const rumour = rumours.get(event.entry);
      if (rumour && engine.clock - rumour.at <= DAY_MS && rumour.kin.has(event.target)) rumour.known++;
    } else if (event.type === 'CHRONICLED') {
      const { id, kind, at } = event.entry;
      const witnesses = Object.keys(
        realm.state.chronicle.stories.find(({ entry }) => entry.id === id)?.knownBy ?? {},
      ).map((who) => engine.find(Number(who)));
      const kin = engine.residents().filter(({ bot, faction }) => bot && faction === witnesses[0]?.faction);
      if (witnesses.length !== 5) return;
      const names = new Set(kin.map(({ name }) => name));
      const saw = witnesses.filter((witness) => witness && names.has(witness.name)).length;
      rumours.set(id, { kind, at, faction: kin.length, kin: names, saw, known: saw });
    }
  };
  const [days, sizes]: [Day[], number[]] = [[], []];
  for (let hour = 1; hour <= hours; hour++) {
    watch.hour(listen, () => visitors.act(Math.ceil(hour / 24)));
    // A busy worker thread's console would show nothing until the run ends.
    writeSync(2, `${bots} bots, ties ${ties}, hour ${hour}: ${JSON.stringify(watch.day.wishes.instance)}\n`);
    if (hour % 24 !== 0 && hour !== hours) continue;
    days.push(watch.endDay());
    sizes.push(JSON.stringify(engine.snapshot()).length);
    writeSync(2, `${JSON.stringify({ ...days.at(-1), ...visitors.visits, size: sizes.at(-1) })}\n`);
  }
  const made = realm.state.members
    .filter(({ summary }) => realm.isBot(summary.id))
    .map(({ summary, ties: own }) =>
      own.filter(({ id }) => !knownAtStart.has(`${summary.id} ${id}`)).map((tie) => strengthNow(realm, tie)),
    );
  return {
    days,
    rumours: [...rumours.values()].filter(({ at }) => hours <= 24 || engine.clock - at >= DAY_MS),
    friends: made.map((own) => own.filter((strength) => strength >= FRIENDSHIP).length),
    enemies: made.map((own) => own.filter((strength) => strength <= GRUDGE).length),
    visits: visitors.visits,
    sizes,
  };
}
