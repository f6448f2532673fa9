// Puts a scene on the map.
import type { Point } from '../../../kernel/geometry.ts';
import { type Canvas, CLEARING, footprint, type Placement, upright, WAY } from '../canvas.ts';
import { type FieldPath, MapError } from '../map-error.ts';
import { disc, line } from '../shapes.ts';
import { LEGEND, type Scene, TURNED } from './scenes.ts';

/** A scene may lose smaller props to a road or a river, but not one with this many tiles. */
const BUILDING_TILES = 9;

export interface Setting extends Point {
  scene: Scene;
  radius: number;
}

interface Cell extends Point {
  symbol: string;
}

function cellsOf({ scene, x, y }: Setting): Cell[] {
  const cells = (scene.plan ?? []).flatMap((row, dy) => [...row].map((symbol, dx) => ({ symbol, x: dx, y: dy })));
  const centre = cells.find(({ symbol }) => symbol === '@') ?? { x: 0, y: 0 };
  return cells
    .filter(({ symbol }) => symbol !== ' ')
    .map((cell) => ({ symbol: cell.symbol, x: x + cell.x - centre.x, y: y + cell.y - centre.y }));
}

/** Lays the floor and the plan's props. Returns where NPCs stand. */
export function furnish(canvas: Canvas, setting: Setting, path: FieldPath): Point[] {
  const cells = cellsOf(setting);
  const { floor } = setting.scene;
  const paved = floor === 'cobble' || floor === 'planks';
  const ragged = paved ? [] : canvas.blob(setting, 0.7 * setting.radius);
  for (const tile of [...cells, ...ragged]) {
    if (floor && canvas.available(tile, paved ? WAY : CLEARING)) canvas.paint(tile, floor);
  }
  canvas.claim([...cells, ...disc(setting, setting.radius)], CLEARING);
  for (const { symbol, x, y } of cells) {
    const kind = LEGEND[symbol];
    if (kind) putFixture(canvas, { kind, x, y, turned: TURNED.includes(symbol) }, path);
  }
  const posts = cells.filter(({ symbol }) => /\d/.test(symbol)).sort((a, b) => Number(a.symbol) - Number(b.symbol));
  canvas.claim([setting, ...posts], WAY);
  return posts.map(({ x, y }) => ({ x, y }));
}

function putFixture(canvas: Canvas, placement: Placement, path: FieldPath): void {
  // Streets meet at a fountain, and the square leads round it.
  const stands = canvas.putIfFits(placement, placement.kind === 'fountain' ? WAY : CLEARING);
  if (stands || footprint(placement).length < BUILDING_TILES) return;
  throw new MapError(
    path,
    `its ${placement.kind} at ${placement.x},${placement.y} would stand on a road, water, another prop or the map's edge`,
  );
}

/** Comes after the trails are laid, so that it leaves them open. */
export function fenceIn(canvas: Canvas, setting: Setting): void {
  const { fence } = setting.scene;
  if (!fence) return;
  const cells = cellsOf(setting);
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const corner = { x: Math.min(...xs) - 1, y: Math.min(...ys) - 1 };
  for (const tile of line([{ x: Math.max(...xs), y: corner.y }, corner, { x: corner.x, y: Math.max(...ys) }])) {
    canvas.putIfFits({ ...upright(fence, tile), turned: tile.x === corner.x }, CLEARING);
  }
}
