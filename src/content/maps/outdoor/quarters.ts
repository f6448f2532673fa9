// Fills what is left of a town with houses and gardens.
import type { Point } from '../../../kernel/geometry.ts';
import { chance, pick } from '../../../kernel/random.ts';
import { PROP_SHAPES, type PropKind } from '../../looks.ts';
import { ROAD } from '../../world-map.ts';
import { type Canvas, CLEARING, FREE, footprint, type Placement, upright, WAY } from '../canvas.ts';
import { box, moved, square } from '../shapes.ts';
import { strewOver } from './vegetation.ts';

const DOORSIDE: readonly PropKind[] = ['flowers', 'flowers', 'bench'];
const YARD: readonly PropKind[] = [
  'flowers',
  'flowers',
  'flowers',
  'bush',
  'bush',
  'barrel',
  'crate',
  'blossom',
  'oak',
];
const YARD_DENSITY = 0.16;
const GARDEN_SHARE = 0.25;

export function buildQuarter(canvas: Canvas, from: Point, to: Point): void {
  const tiles = box(from, to);
  // Houses that open onto a street come first, so that no back-yard house takes their place.
  for (const tile of tiles) {
    for (const house of housesAt(tile))
      if (canvas.available(tile, FREE) && facesStreet(canvas, house)) buildHouse(canvas, house);
  }
  for (const tile of tiles) {
    if (!canvas.available(tile, FREE)) continue;
    const house = pick(canvas.random, housesAt(tile));
    if (!house || hidesStreet(canvas, house)) continue;
    if (chance(canvas.random, GARDEN_SHARE)) plantGarden(canvas, house);
    else buildHouse(canvas, house);
  }
  strewOver(canvas, tiles, YARD, YARD_DENSITY, FREE);
}

function housesAt(corner: Point): Placement[] {
  return [false, true].map((turned) => ({ kind: 'house', x: corner.x, y: corner.y, turned }));
}

/** The tile that lies `along` a house's front and `out` from it. */
function before({ x, y, turned }: Placement, along: number, out: number): Point {
  const ahead = PROP_SHAPES.house.depth - 1 + out;
  return turned ? { x: x + ahead, y: y + along } : { x: x + along, y: y + ahead };
}

function facesStreet(canvas: Canvas, house: Placement): boolean {
  return [1, 2].every((along) => canvas.has(before(house, along, 2), ROAD));
}

/** The camera looks over a house toward lower x and y. */
function hidesStreet(canvas: Canvas, house: Placement): boolean {
  return footprint(house).some((tile) => canvas.has(moved(tile, { x: -2, y: -2 }), ROAD));
}

function buildHouse(canvas: Canvas, house: Placement): void {
  if (!canvas.strew(house, FREE)) return;
  const doorstep = [1, 2].map((along) => before(house, along, 1)).filter((tile) => canvas.available(tile, CLEARING));
  for (const tile of doorstep) if (!canvas.has(tile, ROAD)) canvas.paint(tile, 'dirt');
  canvas.claim([...doorstep, before(house, 1, 2), before(house, 2, 2)], WAY);
  for (const along of [0, 3]) {
    const kind = pick(canvas.random, DOORSIDE);
    if (kind) canvas.putIfFits({ ...before(house, along, 1), kind, turned: house.turned }, CLEARING);
  }
}

function plantGarden(canvas: Canvas, plot: Placement): void {
  if (!canvas.fits(plot, FREE)) return;
  for (const tile of footprint(plot)) canvas.paint(tile, 'field');
  canvas.claim(footprint(plot), CLEARING);
  square(plot, 3).some((tile) => canvas.strew(upright('haystack', tile), CLEARING));
}
