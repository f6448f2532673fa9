import { type Content, entryOf } from '../content/content.ts';
import { loadPack } from '../content/pack/load-pack.ts';
import type { CatalogEntry, Intent, Trait } from '../content/schema/bots.ts';
import { settingsSchema } from '../content/settings.ts';
import type { Spawn, WorldMap } from '../content/world-map.ts';
import type { Point } from '../kernel/geometry.ts';
import { seconds, ticks } from '../kernel/time.ts';
import type { Character } from '../protocol/bodies.ts';
import type { Command } from '../protocol/commands.ts';
import type { Cue, GameEvent } from '../protocol/events.ts';
import type { BotSheet, Input, Staging } from '../protocol/inputs.ts';
import { DEFAULT_CLOCK } from '../sim/engine/api.ts';
import { charactersIn } from '../sim/engine/stored/snapshot.ts';
import type { Monster, Pet } from '../sim/zone/state.ts';
import type { EngineOptions } from './engine.ts';
import { Engine } from './engine.ts';
import { copyOf, schemaFaults } from './format.ts';

export const PACK: Content = loadPack();
export const GROUND = 'proving-ground';

/** The default pack, with additions to its proving ground. */
export function groundWith(changes: Partial<WorldMap>, base: Content = PACK): Content {
  return { ...base, maps: new Map(base.maps).set(GROUND, { ...entryOf(base.maps, GROUND), ...changes }) };
}

/** Monsters that stay on one tile until they are provoked. */
export function camp(monster: string, level: number, x: number, y: number, count = 1): Spawn {
  return { monster, levels: [level, level], x, y, count, radius: 0 };
}

/** Settings under which bots do not team up by themselves. */
export const NO_RECRUITING = { bots: { groups: { searchEverySeconds: [3600, 3600] } } };

/** A complete group, and a complete raid. */
export const FIVE = ['knight', 'priest', 'mage', 'ranger', 'mage'];
export const TWENTY: string[] = [...FIVE, ...FIVE, 'priest', 'priest', 'priest', ...Array(7).fill('ranger')];

export interface Setup {
  content?: Content;
  settings?: unknown;
  catalog?: CatalogEntry[];
  seed?: number;
  clock?: number;
  bots?: number;
  scramble?: boolean;
}

export interface Casting extends Partial<Point> {
  faction?: string;
  class?: string;
  spec?: string;
  gearScore?: number;
  level?: number;
  profession?: string;
  zen?: number;
  at?: string;
  account?: string;
  /** For a bot. Null leaves it to its day plan. */
  intent?: Intent | null;
  for?: number;
  traits?: Partial<Record<Trait, number>>;
}

export type Logged<T extends GameEvent['type']> = GameEvent & { type: T; t: number };

/** A realm for tests, driven only by inputs and ticks. */
export class Scenario {
  engine: Engine;
  readonly log: (GameEvent & { t: number })[] = [];
  readonly cues: (Cue & { t: number })[] = [];
  #options: EngineOptions;
  readonly #outcomes = new Map<number, string>();

  constructor({
    content = PACK,
    settings = {},
    catalog,
    seed = 1,
    clock = DEFAULT_CLOCK,
    bots = 0,
    scramble,
  }: Setup = {}) {
    this.#options = { content, settings: settingsSchema.parse(settings), scramble };
    this.engine = Engine.create(this.#options, { seed, clock, bots, catalog: catalog ?? content.catalog });
  }

  get now(): number {
    return seconds(this.engine.tick);
  }

  step(): void {
    const { announcements, replies } = this.engine.step();
    const t = this.now;
    for (const { event } of announcements) this.log.push({ t, ...event });
    for (const cue of this.engine.cues(GROUND)) this.cues.push({ t, ...cue });
    for (const { ticket, outcome } of replies) {
      if (this.#outcomes.has(ticket)) throw new Error(`Input ${ticket} was answered twice.`);
      this.#outcomes.set(ticket, outcome.ok ? 'ok' : outcome.error);
    }
  }

  wait(duration: number): void {
    for (let left = ticks(duration); left > 0; left--) this.step();
  }

  waitUntilSecond(second: number): void {
    this.wait(second - this.now);
  }

  /** Returns the seconds that it took, and throws if it does not happen in time. */
  until(happened: () => unknown, limit = 60): number {
    const start = this.engine.tick;
    while (!happened()) {
      if (this.engine.tick - start >= ticks(limit)) throw new Error(`It did not happen in ${limit} s: ${happened}`);
      this.step();
    }
    return seconds(this.engine.tick - start);
  }

  /** Returns `ok` or the refusal. */
  send(input: Input): string {
    const ticket = this.engine.submit(input);
    this.until(() => this.#outcomes.has(ticket), 1);
    return this.#outcomes.get(ticket) ?? '';
  }

  /** The tickets of inputs that have had no reply. */
  unanswered(): number[] {
    const tickets = Array.from({ length: this.engine.snapshot().nextTicket - 1 }, (_, index) => index + 1);
    return tickets.filter((ticket) => !this.#outcomes.has(ticket));
  }

  human(name: string, casting: Casting = {}): number {
    return this.#create(name, casting, null);
  }

  /** It rests on the spot for a day, unless told otherwise. */
  bot(name: string, casting: Casting = {}): number {
    const { intent = 'rest', traits = {} } = casting;
    return this.#create(name, casting, {
      traits,
      language: null,
      intent: intent && { intent, seconds: casting.for ?? 86_400 },
    });
  }

  as(who: number, command: Command): string {
    return this.send({ type: 'command', who, command });
  }

  /** Forms a party by invitations. Bots must be certain to accept. */
  party(leader: number, ...guests: number[]): void {
    for (const guest of guests) this.as(leader, { type: 'invite', name: String(guest) });
    for (const guest of guests) if (!this.engine.find(guest)?.bot) this.as(guest, { type: 'accept', offer: null });
    this.until(() => guests.every((guest) => this.engine.inspect(guest)?.party), 5);
    this.wait(0.3);
  }

  /** A bot that accepts every invitation. */
  friend(name: string, casting: Casting = {}): number {
    return this.bot(name, { intent: 'training', ...casting, traits: { sociability: 1, ...casting.traits } });
  }

  /** Bots of these classes, with supplies, in the capital unless told otherwise. Names are the prefix and a number. */
  company(prefix: string, classes: readonly string[], casting: Casting = {}): number[] {
    return classes.map((characterClass, index) => {
      const id = this.friend(`${prefix}${index}`, { at: 'dawn-capital', level: 25, class: characterClass, ...casting });
      for (const item of ['roast-meat', 'spring-water', 'healing-potion']) {
        this.engine.submit({ type: 'stage', who: id, staging: { type: 'give', item, count: 12 } });
      }
      return id;
    });
  }

  /** All in one tick. */
  prepare(bots: readonly number[], intent: Intent, duration: number, place = 'dawn-capital'): void {
    for (const who of bots) this.engine.submit({ type: 'prepare', who, intent, place, seconds: duration });
    this.wait(0.3);
  }

  /** Puts a party of bots into a dungeon or raid, with orders to run it for so many seconds. */
  enter(bots: readonly number[], map: string, duration: number): void {
    const { entry, kind } = entryOf(this.engine.content.maps, map);
    const intent = kind === 'raid' ? 'raid' : 'instance';
    for (const who of bots) this.place(who, entry, map);
    for (const who of bots) this.engine.submit({ type: 'intent', who, intent, place: map, seconds: duration });
    this.wait(0.3);
  }

  /** The names in a character's party, or its own alone, sorted. */
  groupOf(id: number): string[] {
    return (this.engine.inspect(id)?.party?.members ?? [this.body(id).name]).toSorted();
  }

  zoneOf(id: number): string | null {
    return this.engine.snapshot().realm.members.find(({ summary }) => summary.id === id)?.zone ?? null;
  }

  stage(who: number, staging: Staging): string {
    return this.send({ type: 'stage', who, staging });
  }

  place(who: number, { x, y }: Point, map: string = this.body(who).map): void {
    this.stage(who, { type: 'place', map, x, y });
  }

  give(who: number, item: string, count = 1): string {
    return this.stage(who, { type: 'give', item, count });
  }

  /** The live state. Tests may set health on it, to reach a boundary exactly. */
  body(id: number): Character {
    const character = charactersIn(this.engine.snapshot()).find((candidate) => candidate.id === id);
    if (!character) throw new Error(`There is no character ${id}.`);
    return character;
  }

  monsters(map: string = GROUND): Monster[] {
    return this.engine.snapshot().zones.find(({ zone }) => zone.map === map)?.zone.monsters ?? [];
  }

  pets(): Pet[] {
    return this.engine.snapshot().zones.flatMap(({ zone }) => zone.pets);
  }

  events<T extends GameEvent['type']>(type: T, actor?: string): Logged<T>[] {
    return this.log.filter(
      (event): event is Logged<T> => event.type === type && (actor === undefined || event.actor === actor),
    );
  }

  /** Through JSON, as on a disk. */
  reload(content: Content = this.#options.content): void {
    const faults = schemaFaults(this.engine.snapshot());
    if (faults.length > 0) throw new Error(faults.join(' '));
    this.#options = { ...this.#options, content };
    this.engine = Engine.restore(this.#options, copyOf(this.engine.snapshot()));
  }

  restart(): void {
    this.reload();
    this.send({ type: 'restarted' });
  }

  #create(name: string, casting: Casting, bot: BotSheet | null): number {
    const { faction = 'dawn', level = 20, zen = 0, at = GROUND, profession = null, account = null, x, y } = casting;
    const sheet = {
      name,
      faction,
      class: casting.class ?? 'knight',
      ...(casting.spec && { spec: casting.spec }),
      ...(casting.gearScore && { gearScore: casting.gearScore }),
      profession,
      level,
      zen,
      place: at,
      starterKit: false,
      account,
    };
    const outcome = this.send({ type: 'create', sheet, bot });
    const id = this.engine.find(name)?.id;
    if (outcome !== 'ok' || id === undefined) throw new Error(`${name} was refused: ${outcome}.`);
    if (x !== undefined && y !== undefined) this.place(id, { x, y });
    return id;
  }
}
