import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { WorldMap } from '../../../src/content/world-map.ts';
import type { Area } from '../../../src/kernel/geometry.ts';
import { distance, type Point, within, withinSquare } from '../../../src/kernel/geometry.ts';
import { skyOver } from '../../../src/nav/air.ts';
import { barred } from '../../../src/nav/barriers.ts';
import { nearestTile, pointOf } from '../../../src/nav/grid.ts';
import { navigatorOf } from '../../../src/nav/navigator.ts';
import type { Passage } from '../../../src/nav/passages.ts';
import { firstPassage } from '../../../src/nav/passages.ts';
import { lineOfSight } from '../../../src/nav/sight.ts';
import type { Command } from '../../../src/protocol/commands.ts';
import type { Cue } from '../../../src/protocol/events.ts';
import type { CharacterView } from '../../../src/protocol/views.ts';
import type { CommandSender } from '../actions/command-sender.ts';
import { hasLeapt } from '../world/leaps.ts';
import { ownFactorOf } from '../world/own-build.ts';
import { isPassenger, type World } from '../world/world.ts';
import { Prediction } from './prediction.ts';
import { tileAhead } from './steering.ts';

/** Something to be done once the character is near enough. */
export interface Approach {
  /** Null once it is gone. */
  place: () => Point | null;
  range: number;
  /** Whether a tile in range will do. */
  suits?: (here: Point, place: Point) => boolean;
  /** Whether it can be done from the air. For any other, a flier lands first. */
  aloft?: boolean;
  /** Whether it keeps to this side of a castle's walls. Any other goes by guardsmen, posterns and portals. */
  direct?: boolean;
  onArrival: () => void;
}

/** How far from an unreachable tile a reachable one is looked for. */
const DETOUR_TILES = 24;
/** Enough that the next command arrives before the character stops. */
const STEERING_STEPS = { walking: 2, flying: 4 };
/** Whoever is this far from where it was a tick ago has been sent there. */
const LEAP_TILES = 4;
const SEARCH_LIMIT = 40_000;
/** A place within this many tiles of open ground counts as being on it. */
const FOOTING_TILES = 3;

/** A way past walls, such as a postern. */
export interface Shortcut extends Passage {
  /** What asks to be let through. Null while the character is to walk on into it. */
  command: () => Command | null;
}

/** What the features say about walking. See `FeatureRules`. */
interface WalkRules {
  obstacles: () => Area[];
  passages: () => Shortcut[];
  endsWalk: (from: Point, goal: Point) => boolean;
}

/** Walks or flies the character: to a tile, along a heading, or up to something. */
export class Movement {
  /** Where the player last clicked, until the character gets there. */
  readonly marker = signal<Point | null>(null);
  /** The map, with the gates that are shut. */
  readonly ground: ReadonlySignal<WorldMap>;
  readonly prediction: Prediction;
  readonly #world: World;
  readonly #commands: Pick<CommandSender, 'send'>;
  readonly #rules: WalkRules;
  readonly #flying: ReadonlySignal<boolean>;
  /** The ground, or the sky over it. */
  readonly #terrain: ReadonlySignal<WorldMap>;
  #goal: Point | null = null;
  #approach: Approach | null = null;
  /** The passage that the approach leads through next, and whether the character has asked to be let through. */
  #passing: { passage: Shortcut; asked: boolean } | null = null;
  #steering: { heading: number; from: Point } | null = null;
  #lastSeen: CharacterView;

  constructor(world: World, commands: Pick<CommandSender, 'send'>, rules: WalkRules) {
    this.#rules = rules;
    this.#world = world;
    this.#commands = commands;
    const map = computed(() => ({ ...world.map.value, spawns: [], nodes: [], npcs: [] }));
    const sky = computed(() => skyOver(map.value).map);
    this.ground = computed(() => barred(map.value, rules.obstacles()));
    this.#flying = computed(() => world.me.value.riding === 'mount');
    this.#terrain = computed(() => (this.#flying.value ? sky.value : this.ground.value));
    this.prediction = new Prediction(world.me.value);
    this.#lastSeen = world.me.value;
  }

  walkTo(point: Point): void {
    this.cancel();
    this.#head(point);
    this.marker.value = this.#goal;
  }

  /** To a place that was named or picked on a map, through whatever passages lie on the way. */
  goTo(point: Point, onArrival?: () => void): void {
    const goal = this.#nearestOpenTile(point);
    const place = (): Point => {
      this.marker.value = goal;
      return this.#passageToward(goal) ? goal : (this.#reachableNear(goal) ?? goal);
    };
    if (!onArrival && !this.#passageToward(goal)) this.walkTo(point);
    else this.run({ place, range: 0, onArrival: () => onArrival?.() });
  }

  /** Keeps walking along a facing until it is null. */
  steer(heading: number | null): void {
    const before = this.#steering;
    if (heading === (before?.heading ?? null)) return;
    this.cancel();
    const { tile } = this.prediction;
    this.#steering = heading === null ? null : { heading, from: before?.from ?? tile };
    if (heading !== null) this.#stride(heading);
    // A tap that is over before the next step is due still makes one.
    else if (before && distance(before.from, tile) === 0) this.#stride(before.heading, 1);
    // A command to stop might reach the server a step short of where the character is shown.
    else this.#head(tile);
  }

  /** Foresees the walk by which the server brings an attacker within range. */
  closeIn(target: Point, range: number, answer: Promise<boolean>): void {
    this.cancel();
    const inReach = (tile: Point): boolean =>
      within(tile, target, range) && lineOfSight(this.ground.value, tile, target);
    const plan = (from: Point): Point[] => {
      const path = inReach(from) ? [] : this.#route(from, target);
      return path.slice(Math.max(0, path.findLastIndex(inReach)));
    };
    const answered = this.prediction.follow(plan, performance.now());
    void answer.then((accepted) => answered(accepted, performance.now()));
  }

  run(approach: Approach): void {
    this.cancel();
    this.#approach = approach;
    this.#pursue(approach);
  }

  /** Drops the goal and the approach, as when the server takes over the walking. */
  cancel(): void {
    this.#goal = null;
    this.#approach = null;
    this.#passing = null;
    this.marker.value = null;
    this.prediction.release(performance.now());
  }

  /** Call after every frame. */
  advance(newMap: boolean, cues: readonly Cue[]): void {
    const me = this.#world.me.value;
    const walker = { ...me, pace: ownFactorOf(this.#world, 'speed'), hasLeapt: hasLeapt(this.#lastSeen, me, cues) };
    this.prediction.applyFrame(walker, this.#world.tick.value, performance.now(), newMap);
    // Taking off and landing halt the character, so a held key must send its command again.
    if (me.riding !== this.#lastSeen.riding) this.#goal = null;
    const hasPassed = this.#hasPassed(me);
    if (hasPassed) this.#goal = this.#passing = null;
    const wasMoved = !hasPassed && !me.riding && (walker.hasLeapt || !within(me, this.#lastSeen, LEAP_TILES));
    if (newMap || wasMoved || me.life === 'dead' || isPassenger(me) || this.#endsHere()) this.cancel();
    else if (this.#steering) this.#stride(this.#steering.heading);
    else if (this.#approach) this.#pursue(this.#approach);
    else if (this.#goal && distance(me, this.#goal) === 0) this.cancel();
    this.#lastSeen = me;
  }

  #endsHere(): boolean {
    return this.#goal !== null && !this.#approach && this.#rules.endsWalk(this.#lastSeen, this.#goal);
  }

  #stride(heading: number, steps: number = STEERING_STEPS[this.#flying.value ? 'flying' : 'walking']): void {
    this.#head(tileAhead(this.#terrain.value, this.prediction.tile, heading, steps));
  }

  #pursue(approach: Approach): void {
    const me = this.#world.me.value;
    const place = approach.place();
    const passage = place && !approach.direct ? this.#passageToward(place) : undefined;
    if (!place) {
      this.cancel();
    } else if (passage) {
      this.#pass(passage);
    } else if (within(me, place, approach.range) && (approach.suits?.(me, place) ?? true)) {
      if (this.#goal) void this.#commands.send({ type: 'stop' });
      if (this.#flying.value && !approach.aloft) void this.#commands.send({ type: 'land' });
      this.cancel();
      approach.onArrival();
    } else {
      this.#head(place);
    }
  }

  #nearestOpenTile({ x, y }: Point): Point {
    const tile = { x: Math.round(x), y: Math.round(y) };
    return nearestTile(this.ground.value, tile, undefined, FOOTING_TILES) ?? tile;
  }

  #passageToward(place: Point): Shortcut | undefined {
    const { me } = this.#world;
    const passages = this.#rules.passages();
    if (passages.length === 0 || me.value.life !== 'alive') return undefined;
    return firstPassage(navigatorOf(this.ground.value), me.value, this.#nearestOpenTile(place), passages);
  }

  #pass(passage: Shortcut): void {
    if (!this.#passing || distance(this.#passing.passage, passage) > 0) this.#passing = { passage, asked: false };
    const passing = this.#passing;
    const command = withinSquare(this.#world.me.value, passage, 1) && passage.command();
    if (passing.asked) return;
    if (!command) {
      this.#head(passage);
      return;
    }
    passing.asked = true;
    if (this.#flying.value) void this.#commands.send({ type: 'land' });
    void this.#commands.send(command).then((accepted) => {
      if (!accepted && this.#passing === passing) this.cancel();
    });
  }

  /** Whether it has come out where the approach's passage leads. */
  #hasPassed(me: Point): boolean {
    const to = this.#passing?.passage.to;
    const navigator = to && navigatorOf(this.ground.value);
    return Boolean(to && navigator?.connected(me, to) && !navigator.connected(this.#lastSeen, to));
  }

  #reachableNear(point: Point): Point | null {
    const map = this.#terrain.value;
    const navigator = navigatorOf(map);
    const reachable = (x: number, y: number): boolean => navigator.connected(this.#world.me.value, { x, y });
    return nearestTile(map, { x: Math.round(point.x), y: Math.round(point.y) }, reachable, DETOUR_TILES);
  }

  /** Last step first. */
  #route(from: Point, goal: Point): Point[] {
    const map = this.#terrain.value;
    return (
      navigatorOf(map)
        .route(from, goal, SEARCH_LIMIT)
        .path?.map((tile) => pointOf(map, tile)) ?? []
    );
  }

  #head(point: Point): void {
    const goal = this.#reachableNear(point);
    if (!goal || (this.#goal && distance(goal, this.#goal) === 0)) return;
    this.#goal = goal;
    const answered = this.prediction.follow((from) => this.#route(from, goal), performance.now());
    void this.#commands.send({ type: 'walk', ...goal }).then((accepted) => {
      answered(accepted, performance.now());
      if (!accepted && this.#goal === goal) this.cancel();
    });
  }
}
