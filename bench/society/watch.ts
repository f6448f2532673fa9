// Keeps count of what a realm's society does, day by day.

import { entryOf } from '../../src/content/content.ts';
import { MAX_LEVEL } from '../../src/content/schema/common.ts';
import type { ChronicleEntry } from '../../src/features/chronicle/protocol.ts';
import type { Scenario } from '../../src/game/test-support.ts';
import { HOUR_MS } from '../../src/kernel/time.ts';
import type { StockLine } from '../../src/protocol/commands.ts';
import type { GameEvent } from '../../src/protocol/events.ts';

export interface Wishes {
  /** Bots' own wishes, with those that they gave up, and how many of them got inside. */
  own: number;
  ownInside: number;
  /** Outings that bots went on only to oblige others. */
  obliged: number;
  obligedInside: number;
}

export interface Day {
  wishes: Record<'instance' | 'raid', Wishes>;
  /** Of the companions of a level 85 in a dungeon: those with whom it had been in a dungeon or raid, and the others. */
  companions: { known: number; strangers: number };
  guildDungeons: number;
  /** The maps of the raids that guilds led inside. */
  guildRaids: string[];
  /** Their causes. */
  guildChanges: string[];
  entries: number;
  told: number;
  /** Things told that are in no entry, or not as the entry has them. */
  untraced: number;
  troubles: string[];
}

const noWishes = (): Wishes => ({ own: 0, ownInside: 0, obliged: 0, obligedInside: 0 });

function newDay(): Day {
  return {
    wishes: { instance: noWishes(), raid: noWishes() },
    companions: { known: 0, strangers: 0 },
    guildDungeons: 0,
    guildRaids: [],
    guildChanges: [],
    entries: 0,
    told: 0,
    untraced: 0,
    troubles: [],
  };
}

/** It goes by events alone, and so does not take the bots' word for whom they know. */
export class Watch {
  day = newDay();
  readonly chronicle = new Map<number, { entry: ChronicleEntry; text: string }>();
  readonly #realm: Scenario;
  /** Each pair of names that has been inside together. */
  readonly #pairs = new Set<string>();
  /** By copy: who has entered it. */
  readonly #visitors = new Map<number, Set<string>>();
  /** By host: the outing that a guild has begun, until it gets inside. */
  readonly #guildOutings = new Map<string, string>();

  constructor(realm: Scenario) {
    this.#realm = realm;
  }

  /** Runs to the end of the hour. `listen` gets every event, and `act` is called once in ten seconds. */
  hour(listen?: (event: GameEvent) => void, act?: () => void): void {
    const realm = this.#realm;
    do {
      realm.step();
      for (const event of realm.log.splice(0)) {
        this.count(event);
        listen?.(event);
      }
      if (realm.engine.clock % 10_000 === 0) act?.();
    } while (realm.engine.clock % HOUR_MS !== 0);
    realm.cues.length = 0;
    this.day.troubles.push(...realm.engine.violations());
  }

  endDay(): Day {
    const { day } = this;
    this.day = newDay();
    return day;
  }

  count(event: GameEvent): void {
    const { day } = this;
    if (event.type === 'BOT_STUCK' || event.type === 'BOT_FAULT') day.troubles.push(JSON.stringify(event));
    else if (event.type === 'WISH_DROPPED') day.wishes[event.intent].own++;
    else if (event.type === 'OUTING_ENDED') {
      const kind = event.wished ? 'own' : 'obliged';
      day.wishes[event.intent][kind]++;
      if (event.entered) day.wishes[event.intent][`${kind}Inside`]++;
    } else if (event.type === 'OUTING_BEGUN' && event.guild) this.#guildOutings.set(event.actor, event.map);
    else if (event.type === 'INSTANCE_ENTERED') this.#enter(event);
    else if (event.type === 'INSTANCE_RELEASED') this.#visitors.delete(event.copy);
    else if (event.type === 'GUILD_CHANGED') day.guildChanges.push(event.cause);
    else if (event.type === 'CHRONICLED') {
      day.entries++;
      this.chronicle.set(event.entry.id, event);
    } else if (event.type === 'CHAT' && event.line?.key.startsWith('story.')) this.#check(event.line);
    else if (event.type === 'NEWS_TOLD' && !this.chronicle.has(event.entry)) day.untraced++;
  }

  /** The words must be those of the entry. */
  #check({ key, values }: StockLine): void {
    const { entry } = this.chronicle.get(Number(values.entry)) ?? {};
    this.day.told++;
    const isTrue =
      entry &&
      key.endsWith(`.${entry.kind}`) &&
      Object.entries(entry.values).every(([name, value]) => values[name] === value);
    if (!isTrue) this.day.untraced++;
  }

  #enter({ actor, map, copy }: { actor: string; map: string; copy: number }): void {
    const { engine } = this.#realm;
    const isRaid = entryOf(engine.content.maps, map).kind === 'raid';
    if (this.#guildOutings.get(actor) === map && this.#guildOutings.delete(actor)) {
      if (isRaid) this.day.guildRaids.push(map);
      else this.day.guildDungeons++;
    }
    const visitors = this.#visitors.get(copy) ?? new Set();
    this.#visitors.set(copy, visitors);
    for (const other of visitors.has(actor) ? [] : visitors) {
      const pair = [actor, other].sort().join(' ');
      const veterans = [actor, other].filter((name) => engine.find(name)?.level === MAX_LEVEL).length;
      if (!isRaid) this.day.companions[this.#pairs.has(pair) ? 'known' : 'strangers'] += veterans;
      this.#pairs.add(pair);
    }
    visitors.add(actor);
  }
}
