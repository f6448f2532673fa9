import type { WorldMap } from '../content/world-map.ts';
import { cached } from '../kernel/cached.ts';
import { nearest, type Point, within } from '../kernel/geometry.ts';
import { between, type Random } from '../kernel/random.ts';
import { findPath, type Search } from './a-star.ts';
import { type Exits, exitsOf, regionsOf } from './exits.ts';
import { type FlowField, flowFieldTo, followField, tollsOf } from './flow-field.ts';
import { isOpen, pointOf, tileAt } from './grid.ts';
import { straightPath } from './sight.ts';

/** A walk longer than this keeps to the roads, if it ends near a landmark. */
const LONG_WALK = 32;
const LANDMARK_REACH = 16;
/** A long walk leaves the flow field this near to its goal. */
const FINAL_APPROACH = 8;

/** Finds ways across one map. What it caches changes how long an answer takes, never the answer or its work. */
export class Navigator {
  readonly map: WorldMap;
  readonly #exits: Exits;
  readonly #regions: Uint16Array;
  readonly #tolls: Uint8Array;
  readonly #landmarks: Point[];
  readonly #fields = new Map<Point, FlowField>();

  constructor(map: WorldMap) {
    this.map = map;
    this.#exits = exitsOf(map);
    this.#regions = regionsOf(this.#exits);
    this.#tolls = tollsOf(map);
    this.#landmarks = [...map.stops, ...map.spots, map.entry];
  }

  connected(a: Point, b: Point): boolean {
    if (!isOpen(this.map, b.x, b.y)) return false;
    const region = this.#regions[tileAt(this.map, a)];
    return region === 0 ? a.x === b.x && a.y === b.y : region === this.#regions[tileAt(this.map, b)];
  }

  /** A tile within `radius` of the centre that can be reached from it; the centre itself if none turns up. */
  tileNear(random: Random, centre: Point, radius: number): Point {
    const reach = Math.floor(radius);
    for (let attempt = 0; attempt < 8; attempt++) {
      const tile = { x: centre.x + between(random, -reach, reach), y: centre.y + between(random, -reach, reach) };
      if (within(tile, centre, radius) && this.connected(centre, tile)) return tile;
    }
    return { x: centre.x, y: centre.y };
  }

  /** `limit` caps the tiles that a search may look at. */
  route(from: Point, goal: Point, limit: number): Search {
    if (!this.connected(from, goal)) return { path: null, work: 1 };
    const landmark = within(from, goal, LONG_WALK) ? undefined : nearest(goal, this.#landmarks);
    if (!landmark || !within(landmark, goal, LANDMARK_REACH) || !this.connected(from, landmark)) {
      return this.#direct(from, goal, limit);
    }
    const start = tileAt(this.map, from);
    const nearGoal = (tile: number): boolean => within(pointOf(this.map, tile), goal, FINAL_APPROACH);
    const road = followField(this.#exits, this.#fieldTo(landmark), start, nearGoal).reverse();
    const rest = this.#direct(pointOf(this.map, road[0] ?? start), goal, limit);
    return { path: rest.path?.concat(road) ?? null, work: rest.work + road.length };
  }

  #direct(from: Point, goal: Point, limit: number): Search {
    const path = straightPath(this.map, from, goal);
    if (path) return { path, work: path.length };
    return findPath(this.#exits, tileAt(this.map, from), tileAt(this.map, goal), limit);
  }

  #fieldTo(landmark: Point): FlowField {
    let field = this.#fields.get(landmark);
    if (!field) {
      field = flowFieldTo(this.#exits, this.#tolls, tileAt(this.map, landmark));
      this.#fields.set(landmark, field);
    }
    return field;
  }
}

const navigators = new WeakMap<WorldMap, Navigator>();

/** Everyone who uses a map shares its navigator, and so its caches. */
export function navigatorOf(map: WorldMap): Navigator {
  return cached(navigators, map, () => new Navigator(map));
}
