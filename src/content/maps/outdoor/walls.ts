import { type Point, within } from '../../../kernel/geometry.ts';
import { type Canvas, CLEARING, TAKEN, upright, WAY } from '../canvas.ts';
import { line, square } from '../shapes.ts';
import type { Wall } from './description.ts';

const TOWER_SPACING = 15;

/** A wall opens for roads and stops at water. */
export function buildWall(canvas: Canvas, wall: Wall): void {
  const course = line(wall.along);
  if (wall.towers) raiseTowers(canvas, wall, course);
  for (const tile of course.flatMap((centre) => square(centre, wall.thickness))) {
    const open = canvas.claimed(tile, WAY) || canvas.claimed(tile, TAKEN);
    if (canvas.walkable(tile) && !open) canvas.put(upright(wall.of, tile));
    canvas.claim(square(tile, 3), CLEARING);
  }
}

function raiseTowers(canvas: Canvas, wall: Wall, course: readonly Point[]): void {
  const towers: Point[] = [];
  const raise = (centre: Point): void => {
    if (canvas.putIfFits(upright('tower', { x: centre.x - 1, y: centre.y - 1 }), CLEARING)) towers.push(centre);
  };
  const isGap = (tile: Point | undefined): boolean => tile !== undefined && !canvas.available(tile, CLEARING);
  const besideGaps = course.filter((_, index) => isGap(course[index - 2]) || isGap(course[index + 2]));
  for (const centre of [...wall.along, ...besideGaps]) raise(centre);
  for (const centre of course) if (!towers.some((tower) => within(tower, centre, TOWER_SPACING))) raise(centre);
}
