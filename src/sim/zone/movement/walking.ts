import { facingToward, nearestIn, type Point, within } from '../../../kernel/geometry.ts';
import { TICKS_PER_SECOND } from '../../../kernel/time.ts';
import { skyOver } from '../../../nav/air.ts';
import { nearestTile, pointOf, tileAt } from '../../../nav/grid.ts';
import type { Navigator } from '../../../nav/navigator.ts';
import { lineOfSight } from '../../../nav/sight.ts';
import { type Body, NO_GOAL } from '../../../protocol/bodies.ts';
import { auraOf, halt } from '../../../rules/condition.ts';
import { FLIGHT_TILES_PER_SECOND, GHOST_TILES_PER_SECOND, WALK_TILES_PER_SECOND } from '../../../rules/ranges.ts';
import { factorOf } from '../combat/stats.ts';
import type { Fighter } from '../state.ts';
import type { Zone } from '../zone.ts';

/** A body's `strideEnds` counts in these parts of a tick. */
const PARTS = 100;
const USUAL_PACE = 1000;
const PET_TILES_PER_SECOND = 3.6;
/** A little slower than people, so that running away works. */
const CHASE_TILES_PER_SECOND = 2.7;
const ROAM_TILES_PER_SECOND = 1.2;
const RETURN_TILES_PER_SECOND = 5;
const CHARACTER_SEARCH_LIMIT = 40_000;
const CREATURE_SEARCH_LIMIT = 1200;

export function navigatorFor(zone: Zone, body: Fighter): Navigator {
  return body.kind === 'character' && body.flying ? skyOver(zone.map) : zone.navigator;
}

/** Puts off its next step. */
export function linger(zone: Zone, body: Body, seconds: number): void {
  body.strideEnds = Math.max(body.strideEnds, (zone.tick + seconds * TICKS_PER_SECOND) * PARTS);
}

export function headFor(zone: Zone, body: Fighter, goal: Point): void {
  const tile = tileAt(zone.map, goal);
  if (tile === body.goal) return;
  halt(body);
  body.goal = tile;
}

/** The tick at which its present step is over. */
export function strideEndsAt(body: Body): number {
  return Math.ceil(body.strideEnds / PARTS);
}

export function inReach(zone: Zone, body: Point, target: Point, range: number): boolean {
  return within(body, target, range) && lineOfSight(zone.map, body, target);
}

/** Where a blow from there would land: on a gate, its nearest tile. */
export function aimAt(from: Point, target: Readonly<Fighter>): Point {
  return target.kind === 'structure' ? nearestIn(target.area, from) : target;
}

/** Where to walk to strike it. A closed gate is struck from beside it. */
export function footingBy(zone: Zone, body: Point, target: Fighter): Point {
  if (target.kind !== 'structure') return target;
  const aim = aimAt(body, target);
  return nearestTile(zone.map, aim, (x, y) => zone.navigator.connected(body, { x, y }), 2) ?? aim;
}

export function canStrike(zone: Zone, body: Fighter, target: Fighter, range: number): boolean {
  return inReach(zone, body, aimAt(body, target), range);
}

/** Heads for a target that may be moving, or halts if it is in reach, which it returns. */
export function closeIn(zone: Zone, body: Fighter, target: Fighter, range: number): boolean {
  if (canStrike(zone, body, target, range)) {
    halt(body);
    return true;
  }
  const goal = footingBy(zone, body, target);
  // The nearer the end of the path, the less the target may have strayed from it.
  const slack = body.path.length / 3;
  if (body.goal === NO_GOAL || !within(pointOf(zone.map, body.goal), goal, slack)) headFor(zone, body, goal);
  return false;
}

/** Takes the next step if one is due. False if there turns out to be no way to the goal. */
export function advance(zone: Zone, body: Fighter): boolean {
  if (body.goal === NO_GOAL) return true;
  const now = zone.tick * PARTS;
  body.pace ??= paceOf(zone, body);
  const { pace } = body;
  if (now >= body.strideEnds && pace > 0) {
    if (body.path.length === 0 && zone.pathBudget > 0 && !search(zone, body)) return false;
    const tile = body.path.pop();
    if (tile !== undefined) stride(zone, body, pointOf(zone.map, tile), now, pace);
    if (tileAt(zone.map, body) === body.goal) halt(body);
  }
  zone.bodies.wake(body, strideEndsAt(body));
  return true;
}

function paceOf({ content }: Zone, body: Fighter): number {
  if (auraOf(body, 'root') ?? auraOf(body, 'stun')) return 0;
  const haste = body.kind === 'character' && body.flying ? 1 : factorOf(content, body, 'speed');
  return Math.round(USUAL_PACE * haste * Math.max(0.1, 1 - (auraOf(body, 'slow')?.amount ?? 0)));
}

function search(zone: Zone, body: Fighter): boolean {
  const limit = body.kind === 'character' ? CHARACTER_SEARCH_LIMIT : CREATURE_SEARCH_LIMIT;
  const { path, work } = navigatorFor(zone, body).route(body, pointOf(zone.map, body.goal), limit);
  zone.pathBudget -= work;
  if (path) body.path = path;
  else halt(body);
  return path !== null;
}

function stride(zone: Zone, body: Fighter, to: Point, now: number, pace: number): void {
  const tiles = to.x !== body.x && to.y !== body.y ? Math.SQRT2 : 1;
  const speed = (speedOf(body) * pace) / USUAL_PACE;
  // An unbroken walk keeps the part of a tick that its last step left over.
  const starts = now - body.strideEnds < PARTS ? body.strideEnds : now;
  body.strideEnds = starts + Math.round((tiles * TICKS_PER_SECOND * PARTS) / speed);
  body.facing = facingToward(body, to);
  zone.bodies.move(body, to.x, to.y);
}

function speedOf(body: Fighter): number {
  if (body.kind === 'character' && body.flying) return FLIGHT_TILES_PER_SECOND;
  if (body.kind === 'character') return body.life === 'ghost' ? GHOST_TILES_PER_SECOND : WALK_TILES_PER_SECOND;
  if (body.kind !== 'monster') return PET_TILES_PER_SECOND;
  if (body.mode === 'chase') return CHASE_TILES_PER_SECOND;
  return body.mode === 'return' ? RETURN_TILES_PER_SECOND : ROAM_TILES_PER_SECOND;
}
