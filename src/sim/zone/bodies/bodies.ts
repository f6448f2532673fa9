import type { Terrain } from '../../../content/world-map.ts';
import { Agenda } from '../../../kernel/agenda.ts';
import { orEmpty } from '../../../kernel/empty.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { insertById, removeFrom } from '../../../kernel/sorted.ts';
import { CELL_TILES, SpatialGrid } from '../../../kernel/spatial-grid.ts';
import { NEVER, TICKS_PER_SECOND } from '../../../kernel/time.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { VIEW_TILES } from '../../../protocol/views.ts';
import type { Creature, Fighter, Monster, Structure, ZoneState } from '../state.ts';
import { Presence } from './cell-counts.ts';

const WATCH_CELLS = Math.ceil(VIEW_TILES / CELL_TILES);

/** Finds a zone's bodies by id, by place and by when they are due. It is rebuilt from the state, and never saved. */
export class Bodies {
  /** A part of the state of whichever feature has built them. */
  readonly structures: Structure[];
  readonly #state: ZoneState;
  readonly #byId = new Map<number, Fighter>();
  readonly #characters: SpatialGrid<Character>;
  readonly #creatures: SpatialGrid<Creature>;
  /** By the character that they had loot for. Those that have none for it any more are dropped when it next looks. */
  readonly #corpses = new Map<number, Monster[]>();
  /** Monsters sleep where nobody could see them, and look about only where somebody is in the next cell. */
  readonly #watchers: Presence;
  readonly #passers: Presence;
  #leavers: Character[] = [];
  readonly #agenda = new Agenda<Fighter>();
  /** The first tick whose bodies have not been attended to. */
  #soonest: number;

  constructor(state: ZoneState, structures: Structure[], terrain: Terrain, tick: number) {
    this.#state = state;
    this.structures = structures;
    this.#soonest = tick + 1;
    this.#characters = new SpatialGrid(terrain.width, terrain.height);
    this.#creatures = new SpatialGrid(terrain.width, terrain.height);
    this.#watchers = new Presence(this.#creatures, WATCH_CELLS, (cell) => this.#rouse(cell));
    this.#passers = new Presence(this.#creatures, 1, (cell) => this.#rouse(cell));
    // Characters first, so that they find no monster to rouse: loading changes nothing.
    const { characters, monsters, pets } = state;
    for (const body of [...characters, ...monsters, ...pets, ...structures]) this.#index(body);
  }

  get(id: number): Fighter | undefined {
    return this.#byId.get(id);
  }

  character(id: number): Character | undefined {
    const body = this.#byId.get(id);
    return body?.kind === 'character' ? body : undefined;
  }

  beginTick(): void {
    if (this.#leavers.length > 0) this.#leavers = [];
  }

  /** In this tick. */
  hasLeft(character: Character): boolean {
    return this.#leavers.includes(character);
  }

  charactersNear(centre: Point, tiles: number): Character[] {
    return this.#characters.near(centre, tiles);
  }

  /** How many characters could see into the place's cell. */
  headcountAround({ x, y }: Point): number {
    return this.#watchers.at(this.#creatures.cellOf(x, y));
  }

  /** If not, no character is within a cell's width, and creatures there are woken before one is. */
  hasPassers({ x, y }: Point): boolean {
    return this.#passers.at(this.#creatures.cellOf(x, y)) > 0;
  }

  creaturesNear(centre: Point, tiles: number): Creature[] {
    return this.#creatures.near(centre, tiles);
  }

  /** For a monster that has just fallen. */
  noteLoot(corpse: Monster): void {
    for (const { owner } of corpse.spoils) {
      const corpses = this.corpsesFor(owner);
      if (!corpses.includes(corpse)) insertById(corpses, corpse);
      this.#corpses.set(owner, corpses);
    }
  }

  /** Those that hold loot for this character, in order of id. */
  corpsesFor(character: number): Monster[] {
    const known = this.#corpses.get(character);
    if (!known) return [];
    const corpses = known.filter(({ spoils }) => spoils.some(({ owner }) => owner === character));
    if (corpses.length === 0) this.#corpses.delete(character);
    else if (corpses.length < known.length) this.#corpses.set(character, corpses);
    return corpses;
  }

  fightersNear(centre: Point, tiles: number): Fighter[] {
    return [...this.charactersNear(centre, tiles), ...this.creaturesNear(centre, tiles)];
  }

  add(body: Fighter): void {
    insertById(this.#listOf(body), body);
    body.wakeAt = NEVER;
    this.#index(body);
    this.wake(body);
  }

  remove(body: Fighter): void {
    removeFrom(this.#listOf(body), body);
    this.#byId.delete(body.id);
    this.#agenda.remove(body.id);
    body.wakeAt = NEVER;
    if (body.kind !== 'character') {
      this.#creatures.remove(body);
      if (body.kind === 'monster') body.spoils = [];
      return;
    }
    this.#characters.remove(body);
    this.#leavers.push(body);
    this.#watch(this.#characters.cellOf(body.x, body.y), -1);
  }

  move(body: Fighter, x: number, y: number): void {
    if (body.kind !== 'character') {
      this.#creatures.move(body, x, y);
      return;
    }
    const from = this.#characters.cellOf(body.x, body.y);
    const to = this.#characters.cellOf(x, y);
    this.#characters.move(body, x, y);
    if (from === to) return;
    this.#watch(to, 1);
    this.#watch(from, -1);
  }

  /** Has it attended to no later than `tick`; by default, as soon as can be. */
  wake(body: Fighter, tick = 0): void {
    const at = Math.max(tick, this.#soonest);
    if (body.wakeAt !== NEVER && body.wakeAt <= at) return;
    body.wakeAt = at;
    this.#agenda.schedule(body.id, at);
  }

  attendDue(tick: number, attend: (body: Fighter) => void): void {
    this.#soonest = tick + 1;
    this.#agenda.forEachDue(tick, (body) => {
      body.wakeAt = NEVER;
      attend(body);
    });
  }

  #listOf(body: Fighter): Fighter[] {
    if (body.kind === 'character') return this.#state.characters;
    if (body.kind === 'structure') return this.structures;
    return body.kind === 'monster' ? this.#state.monsters : this.#state.pets;
  }

  #index(body: Fighter): void {
    this.#byId.set(body.id, body);
    body.auras = orEmpty(body.auras);
    this.#agenda.add(body.id, body, body.wakeAt);
    if (body.kind !== 'character') {
      this.#creatures.add(body);
      if (body.kind === 'monster' && body.mode === 'corpse') this.noteLoot(body);
      return;
    }
    body.attackers = orEmpty(body.attackers);
    // One that is only moved is taken out and put back.
    removeFrom(this.#leavers, body);
    this.#characters.add(body);
    this.#watch(this.#characters.cellOf(body.x, body.y), 1);
  }

  #watch(cell: number, change: 1 | -1): void {
    this.#watchers.count(cell, change);
    this.#passers.count(cell, change);
  }

  #rouse(cell: number): void {
    for (const creature of this.#creatures.inCell(cell))
      this.wake(creature, this.#soonest + (creature.id % TICKS_PER_SECOND));
  }
}
