// Where the rooms and corridors of a dungeon or raid lie. Rooms take a cell each on a grid, so the way never meets itself.
import type { Point } from '../../../kernel/geometry.ts';
import { between, createRandom, pick, type Random } from '../../../kernel/random.ts';
import { MAX_MAP_SIDE } from '../../world-map.ts';
import { STEPS } from '../locations/stops.ts';
import { MapError } from '../map-error.ts';
import { curve, line, moved } from '../shapes.ts';
import type { InstanceDescription, RoomDescription } from './instance-description.ts';
import { INTERIORS, type Interior } from './interiors.ts';

/** In tiles. `cell` is from one room's centre to the next, and rooms are given by their radius. */
const SCALES = {
  dungeon: { cell: 32, corridor: 3, entrance: 5, room: 6, lair: 8, post: 3 },
  raid: { cell: 40, corridor: 5, entrance: 7, room: 9, lair: 12, post: 5 },
};

export interface Chamber extends Point {
  radius: number;
  interior: Interior;
}

/** A corridor and the room that it leads to. */
export interface Leg {
  description: RoomDescription;
  course: Point[];
  width: number;
  /** Halfway, where the corridor widens if it has guards. */
  post: Chamber;
  room: Chamber;
}

export interface FloorPlan {
  width: number;
  height: number;
  entrance: Chamber;
  legs: Leg[];
}

/** Of the entrance and then of each room, counted from the entrance. */
function cellsOf({ entrance, rooms }: InstanceDescription): Point[] {
  let here = { x: 0, y: 0 };
  const taken = [{ ...here, id: entrance.id }];
  for (const [index, { id, lies }] of rooms.entries()) {
    here = moved(here, STEPS[lies]);
    const other = taken.find(({ x, y }) => x === here.x && y === here.y);
    if (other) throw new MapError(['rooms', index, 'lies'], `the room "${other.id}" already lies there`);
    taken.push({ ...here, id });
  }
  return taken;
}

/** Swings out to one side between two rooms: in a curve if dug, and round square corners if built. */
function wind(
  random: Random,
  from: Chamber,
  to: Chamber,
  step: Point,
  cell: number,
): { course: Point[]; middle: Point } {
  const side = pick(random, [-1, 1]) ?? 1;
  const swing = side * between(random, 4, 5);
  const at = (along: number, aside: number): Point => moved(moved(from, step, along), { x: step.y, y: step.x }, aside);
  const middle = at(cell / 2, swing);
  if (to.interior.make === 'dug') {
    const [leave, arrive] = [at(from.radius, -side), at(cell - to.radius, -side)];
    return { course: curve([from, leave, middle, arrive, to]), middle };
  }
  const turn = from.radius + 4;
  const arrive = Math.min(Math.abs(swing), to.radius - 3) * side;
  const corners = [at(turn, 0), at(turn, swing), middle, at(cell / 2, arrive), at(cell, arrive)];
  return { course: line([from, ...corners, to]), middle };
}

export function planFloor(description: InstanceDescription): FloorPlan {
  const scale = SCALES[description.kind];
  const { cell } = scale;
  const cells = cellsOf(description);
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const span = (values: number[]): number => cell * (Math.max(...values) - Math.min(...values) + 1);
  const [width, height] = [span(xs), span(ys)];
  if (Math.max(width, height) > MAX_MAP_SIDE) {
    const most = Math.floor(MAX_MAP_SIDE / cell);
    throw new MapError(['rooms'], `a ${description.kind} may be at most ${most} rooms across, with its entrance`);
  }
  const random = createRandom(description.seed, 'floor-plan');
  const entrance: Chamber = {
    x: cell * (0.5 - Math.min(...xs)),
    y: cell * (0.5 - Math.min(...ys)),
    radius: scale.entrance,
    interior: INTERIORS[description.entrance.interior ?? description.interior],
  };
  let before = entrance;
  const legs = description.rooms.map((entry): Leg => {
    const step = STEPS[entry.lies];
    const interior = INTERIORS[entry.interior ?? description.interior];
    const room = { ...moved(before, step, cell), radius: entry.boss ? scale.lair : scale.room, interior };
    const { course, middle } = wind(random, before, room, step, cell);
    before = room;
    return {
      description: entry,
      course,
      width: scale.corridor,
      post: { ...middle, radius: scale.post, interior },
      room,
    };
  });
  return { width, height, entrance, legs };
}
