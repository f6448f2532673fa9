import { type Signal, signal } from '@preact/signals';
import { isMet } from '../../../src/features/bounties/rules.ts';
import { leastLevelFor } from '../../../src/features/instances/rules.ts';
import { type Point, within } from '../../../src/kernel/geometry.ts';
import type { GameEvent } from '../../../src/protocol/events.ts';
import type { World } from '../world/world.ts';
import { reasonToGoFirst } from '../features/instances/pulling.ts';
import type { Windows } from '../windows/windows.ts';

export const LESSONS = [
  'walk',
  'wave',
  'bounty',
  'fight',
  'loot',
  'claim',
  'party',
  'dungeon',
  'delve',
  'siege',
  'farewell',
] as const;
export type Lesson = (typeof LESSONS)[number];

/** The others turn up only in passing, so they share the number of the lesson before. */
const NUMBERED = LESSONS.filter((lesson) => !['loot', 'delve', 'farewell'].includes(lesson));
export const STEPS = NUMBERED.length;

const OFF = 'off';
const WALK_TILES = 2;

/** Infinite in a realm without dungeons. */
export function firstDungeonLevel({ maps }: Pick<World, 'maps'>): number {
  return Math.min(...[...maps.values()].filter(({ kind }) => kind === 'dungeon').map(leastLevelFor));
}

function lessonIn(event: GameEvent): Lesson | false {
  switch (event.type) {
    case 'EMOTE':
      return event.target !== null && 'wave';
    case 'BOUNTY_TAKEN':
      return 'bounty';
    case 'KILL':
    case 'SHARED_KILL':
      return 'fight';
    case 'LOOT':
      return 'loot';
    case 'BOUNTY_PAID':
      return 'claim';
    default:
      return false;
  }
}

/** The hints of the first ten minutes. A lesson is learnt by doing it, in any order. The browser remembers each character's. */
export class Guide {
  readonly on: Signal<boolean>;
  /** The one to show, if any. */
  readonly lesson = signal<Lesson | null>(null);
  /** Of `STEPS`. It never goes back, though an earlier lesson may turn up late. */
  readonly step = signal(0);
  readonly #world: World;
  readonly #windows: Windows;
  readonly #key: string;
  readonly #learnt: Set<Lesson>;
  readonly #start: Point;

  constructor(world: World, windows: Windows) {
    const me = world.me.value;
    this.#world = world;
    this.#windows = windows;
    this.#start = me;
    this.#key = `muster.guide.${me.id}.${me.name}`;
    const stored = localStorage.getItem(this.#key)?.split(' ') ?? [];
    this.#learnt = new Set(LESSONS.filter((lesson) => stored.includes(lesson)));
    this.step.value = Number(localStorage.getItem(`${this.#key}.step`));
    this.on = signal(!stored.includes(OFF));
    this.#choose();
  }

  skip(lesson: Lesson): void {
    this.#learnt.add(lesson);
    if (lesson === 'farewell') this.on.value = false;
    this.#save();
  }

  /** Switched on after the last hint, they start again. */
  toggle(): void {
    if (!this.on.value && this.#learnt.has('farewell')) {
      this.#learnt.clear();
      this.step.value = 0;
    }
    this.on.value = !this.on.value;
    this.#save();
  }

  /** Call after every frame. */
  advance(events: GameEvent[]): void {
    const me = this.#world.me.value;
    const { party, queue, instance } = this.#world.self.value;
    // A look at a window counts only when it has been asked for.
    const looksAt = (lesson: Lesson, window: 'dungeons' | 'siege'): boolean =>
      this.lesson.value === lesson && this.#windows.isOpen(window);
    const deeds: (Lesson | false)[] = [
      ...events.filter(({ actor }) => actor === me.name).map(lessonIn),
      !within(me, this.#start, WALK_TILES) && 'walk',
      party !== null && 'party',
      (queue !== null || instance !== null || (this.#isTooYoung() && looksAt('dungeon', 'dungeons'))) && 'dungeon',
      instance !== null && (this.#isLed() || instance.slain > 0) && 'delve',
      looksAt('siege', 'siege') && 'siege',
    ];
    const before = this.#learnt.size;
    for (const deed of deeds) if (deed) this.#learnt.add(deed);
    if (this.#learnt.size > before) this.#save();
    else this.#choose();
  }

  #isLed(): boolean {
    return this.#world.self.value.party?.order === 'lead' && !reasonToGoFirst(this.#world);
  }

  #isTooYoung(): boolean {
    return this.#world.me.value.level < firstDungeonLevel(this.#world);
  }

  #save(): void {
    localStorage.setItem(this.#key, [...this.#learnt, ...(this.on.value ? [] : [OFF])].join(' '));
    this.#choose();
  }

  #choose(): void {
    const isFree = this.on.value && this.#world.me.value.life === 'alive' && !this.#world.castle.value;
    const lesson = (isFree && LESSONS.find((each) => !this.#learnt.has(each) && this.#applies(each))) || null;
    this.lesson.value = lesson;
    const step = NUMBERED.filter((each) => lesson && LESSONS.indexOf(each) <= LESSONS.indexOf(lesson)).length;
    if (step <= this.step.value) return;
    this.step.value = step;
    localStorage.setItem(`${this.#key}.step`, String(step));
  }

  #applies(lesson: Lesson): boolean {
    const { self, entities, codex, siegeRules } = this.#world;
    const { id, instance, party, bounties } = self.value;
    if (instance) return lesson === 'delve' && party?.leader === id;
    switch (lesson) {
      case 'bounty':
        return bounties.length === 0 && [...codex.npcs.values()].some(({ board }) => board);
      case 'loot':
        return [...entities.values()].some((entity) => entity.kind === 'monster' && entity.lootable);
      case 'claim':
        // A veteran's bounty is long, and must not stand between it and a dungeon.
        return bounties.some((bounty) => bounty.kind !== 'dungeon' && (this.#isTooYoung() || isMet(bounty)));
      case 'dungeon':
        return Number.isFinite(firstDungeonLevel(this.#world));
      case 'delve':
        return false;
      case 'siege':
        return siegeRules !== null;
      default:
        return true;
    }
  }
}
