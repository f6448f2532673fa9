import { nearest, type Point } from '../../../kernel/geometry.ts';
import { ROAD, WATER } from '../../world-map.ts';
import { type Canvas, CLEARING, upright, WAY } from '../canvas.ts';
import { type FieldPath, MapError } from '../map-error.ts';
import type { Heading, StopDescription } from '../outdoor/description.ts';
import { disc, line, moved, square } from '../shapes.ts';
import { furnish } from './furnish.ts';
import { FACING_OUT, type Location } from './location.ts';
import { SCENES } from './scenes.ts';
import { makeSafe } from './spots.ts';

/** Covers four tiles along both axes at once. */
const SAFE_RADIUS = 6;
/** How far toward the camera nothing is built or grows, so that a stop stays in view. */
const FOREGROUND = 6;
const LANDMARK_RADIUS = 5;
export const STEPS: Record<Heading, Point> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};
const CORNERS: readonly Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: 1, y: 1 },
];

interface Berth {
  away: Point;
  /** Where the road to it ends. */
  landing: Point;
  keeperAt: Point;
}

export function placeStop(canvas: Canvas, stop: StopDescription, path: FieldPath): Location {
  const { away, landing, keeperAt } = buildBerth(canvas, stop, [...path, 'at']);
  const keeper = stop.kind === 'portal' ? undefined : stop.keeper;
  canvas.claim(disc(landing, 4), CLEARING);
  canvas.claim([stop.at, keeperAt], WAY);
  for (let step = 1; step <= FOREGROUND; step++)
    canvas.claim(square(moved(stop.at, { x: 1, y: 1 }, step), 3), CLEARING);
  makeSafe(canvas, stop.at, SAFE_RADIUS);
  return {
    path,
    stops: [{ id: stop.id, ...stop.at, away }],
    npcs: keeper ? [{ npc: keeper, ...keeperAt, facing: FACING_OUT }] : [],
    trailhead: { ...landing, way: 'road' },
  };
}

function buildBerth(canvas: Canvas, stop: StopDescription, path: FieldPath): Berth {
  const { at } = stop;
  if (stop.kind === 'ferry') return buildPier(canvas, at, STEPS[stop.heading], path);
  if (!canvas.available(at, WAY)) throw new MapError(path, `${at.x},${at.y} is not open, dry ground`);
  if (stop.kind === 'portal' && stop.landmark)
    furnish(canvas, { ...at, radius: LANDMARK_RADIUS, scene: SCENES[stop.landmark] }, path);
  for (const tile of disc(at, 2.9)) if (canvas.available(tile, WAY)) canvas.paint(tile, 'cobble');
  if (stop.kind === 'taxi') return buildRoost(canvas, at, path);
  canvas.put(upright('portal', at));
  for (const corner of CORNERS.slice(1, 3)) canvas.strew(upright('brazier', moved(at, corner, 2)), CLEARING);
  return { away: at, landing: at, keeperAt: at };
}

function buildRoost(canvas: Canvas, at: Point, path: FieldPath): Berth {
  const perches = [
    { x: -2, y: -2 },
    { x: 1, y: -2 },
    { x: -2, y: 1 },
    { x: 1, y: 1 },
  ];
  if (!perches.some((perch) => canvas.putIfFits(upright('roost', moved(at, perch)), CLEARING))) {
    throw new MapError(path, 'there is no room for a roost beside it; move it off the road');
  }
  const keeperAt = CORNERS.map((corner) => moved(at, corner)).find((tile) => canvas.walkable(tile)) ?? at;
  return { away: nearestEdge(canvas, at), landing: at, keeperAt };
}

function buildPier(canvas: Canvas, end: Point, seaward: Point, path: FieldPath): Berth {
  const away = edgeToward(canvas, end, seaward);
  const aground = line([end, away]).find((tile) => !canvas.has(tile, WATER));
  if (aground)
    throw new MapError(
      path,
      `a ferry needs open water from here to the map's edge, but ${aground.x},${aground.y} is not`,
    );
  const across = { x: seaward.y, y: seaward.x };
  let landing = end;
  while (!canvas.available(landing, WAY)) {
    if (!canvas.contains(landing)) throw new MapError(path, 'there is no land behind the pier');
    const boards = [-1, 0, 1].map((side) => moved(landing, across, side));
    for (const board of boards) canvas.paint(board, 'planks');
    canvas.claim(boards, WAY);
    landing = moved(landing, seaward, -1);
  }
  for (const tile of square(landing, 3)) if (!canvas.has(tile, ROAD)) canvas.paint(tile, 'planks');
  canvas.claim(square(landing, 3), WAY);
  return { away, landing, keeperAt: moved(moved(end, seaward, -1), across) };
}

export function nearestEdge(canvas: Canvas, from: Point): Point {
  const edges = Object.values(STEPS).map((step) => edgeToward(canvas, from, step));
  return nearest(from, edges) ?? from;
}

export function edgeToward(canvas: Canvas, from: Point, step: Point): Point {
  let edge = from;
  while (canvas.contains(moved(edge, step))) edge = moved(edge, step);
  return edge;
}
