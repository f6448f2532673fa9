// The roads and streets that the author draws, and what stands along them.
import { type Point, within } from '../../../kernel/geometry.ts';
import type { Ground, PropKind } from '../../looks.ts';
import { BLOCKED, ROAD } from '../../world-map.ts';
import { type Canvas, CLEARING, upright, WAY } from '../canvas.ts';
import { curve, disc, line, moved, SIDES, square } from '../shapes.ts';
import type { MapDescription } from './description.ts';

export const ROAD_WIDTH = 3;
/** How far from the water a road begins to swing round to its bridge. */
const APPROACH = 5;

/** Returns the centre line of each road and street. */
export function layRoads(canvas: Canvas, { roads, streets }: MapDescription): Point[][] {
  const unpaved = canvas.flags.slice();
  const isWet = (tile: Point): boolean => ((unpaved[canvas.index(tile)] ?? 0) & BLOCKED) !== 0;
  const ways = [
    ...roads.map((points) => ({
      course: squareCrossings(curve(points), isWet),
      width: ROAD_WIDTH,
      paving: 'road' as const,
    })),
    ...streets.map(({ along, width }) => ({ course: line(along), width, paving: 'cobble' as const })),
  ];
  for (const { course, width, paving } of ways) {
    for (const centre of course) {
      pave(canvas, centre, width, (tile) => (isWet(tile) ? 'planks' : paving));
      if (paving === 'road') canvas.claim(square(centre, width + 2), CLEARING);
    }
  }
  return ways.map(({ course }) => course);
}

function pave(canvas: Canvas, centre: Point, width: number, groundFor: (tile: Point) => Ground): void {
  const tiles = square(centre, width);
  for (const tile of tiles) canvas.paint(tile, groundFor(tile));
  canvas.claim(tiles, WAY);
}

/** Bends a course so that it crosses water along an axis, because a slanting bridge would be a staircase of planks. */
function squareCrossings(course: readonly Point[], isWet: (tile: Point) => boolean): Point[] {
  const first = course.findIndex(isWet);
  const dryAgain = course.findIndex((tile, index) => index > first && !isWet(tile));
  const middle = course[Math.floor((first + dryAgain - 1) / 2)];
  const leaveAt = Math.max(0, first - APPROACH);
  const rejoinAt = Math.min(course.length - 1, dryAgain + APPROACH);
  const [leave, rejoin] = [course[leaveAt], course[rejoinAt]];
  if (first < 0 || dryAgain < 0 || !middle || !leave || !rejoin) return [...course];
  const [dx, dy] = [rejoin.x - leave.x, rejoin.y - leave.y];
  const across = Math.abs(dx) > Math.abs(dy) ? { x: Math.sign(dx), y: 0 } : { x: 0, y: Math.sign(dy) || 1 };
  const bridgehead = (direction: number): Point => {
    let head = middle;
    while (square(head, ROAD_WIDTH).some(isWet)) head = moved(head, across, direction);
    return head;
  };
  return [
    ...course.slice(0, leaveAt),
    ...line([leave, bridgehead(-1), bridgehead(1), rejoin]),
    ...squareCrossings(course.slice(rejoinAt + 1), isWet),
  ];
}

export function lightRoads(canvas: Canvas, courses: readonly Point[][], spacing: number): void {
  const lamps: Point[] = canvas.props.filter(({ kind }) => kind === 'lamp');
  for (const centre of courses.flat()) {
    if (lamps.some((lamp) => within(lamp, centre, spacing))) continue;
    const verges = [2, 3].flatMap((apart) => SIDES.map((side) => moved(centre, side, -apart)));
    const lamp = putOnVerge(canvas, 'lamp', verges);
    if (lamp) lamps.push(lamp);
  }
}

export function signForks(canvas: Canvas, forks: readonly Point[]): void {
  const signs: Point[] = [];
  for (const fork of forks) {
    if (signs.some((sign) => within(sign, fork, 12))) continue;
    const sign = putOnVerge(canvas, 'signpost', disc(fork, 3.2));
    if (sign) signs.push(sign);
  }
}

function putOnVerge(canvas: Canvas, kind: PropKind, candidates: readonly Point[]): Point | undefined {
  return candidates.find((tile) => !canvas.has(tile, ROAD) && canvas.strew(upright(kind, tile), CLEARING));
}
