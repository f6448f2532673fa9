// A pack does not say where its maps lie, so the world map is laid out from their links.
import { isInstance } from '../../../../src/content/world-map.ts';
import { distance, type Point } from '../../../../src/kernel/geometry.ts';
import { createRandom, fraction, pick, type Random, shuffled } from '../../../../src/kernel/random.ts';
import type { MapHeading } from '../../../../src/protocol/wire/messages.ts';
import type { Realm } from '../../world/realm.ts';
import { mapsOf } from './route-finding.ts';

/** On a cell of the layout's grid. */
export interface Land extends Point {
  map: MapHeading;
}

export interface Road {
  from: Land;
  to: Land;
  bySea: boolean;
}

export interface WorldMapLayout {
  columns: number;
  rows: number;
  lands: Land[];
  roads: Road[];
}

const CELLS_PER_LAND = 2;
const ATTEMPTS = 3;
const STEPS = 8000;
const HEAT = 8;
const TANGLE_COST = 16;

const turn = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const straddles = ({ from, to }: Road, other: Road): boolean =>
  turn(from, to, other.from) * turn(from, to, other.to) < 0;

/** Long roads are bad, and those that cross or run through a land are worse. It stops counting beyond `limit`. */
function ugliness({ lands, roads }: WorldMapLayout, limit = Number.POSITIVE_INFINITY): number {
  let sum = roads.reduce((squares, { from, to }) => squares + distance(from, to) ** 2, 0);
  for (const road of roads) {
    if (sum > limit) break;
    const { from, to } = road;
    const length = distance(from, to);
    for (const other of roads) if (straddles(road, other) && straddles(other, road)) sum += TANGLE_COST / 2;
    if (length < 2) continue;
    for (const land of lands)
      if (land !== from && land !== to && distance(from, land) + distance(land, to) < length + 0.2) sum += TANGLE_COST;
  }
  return sum;
}

/** Simulated annealing: it moves and swaps lands, and puts up with a worse layout less and less often. */
function tidy(layout: WorldMapLayout, cells: Point[], random: Random): number {
  let cost = ugliness(layout);
  for (let step = 0; step < STEPS; step++) {
    const [land, cell] = [pick(random, layout.lands), pick(random, cells)];
    if (!land || !cell) break;
    const home = { x: land.x, y: land.y };
    const tenant = layout.lands.find(({ x, y }) => x === cell.x && y === cell.y) ?? {};
    Object.assign(tenant, home);
    Object.assign(land, cell);
    const bearable = cost - HEAT * (1 - step / STEPS) * Math.log(1 - fraction(random));
    const now = ugliness(layout, bearable);
    if (now <= bearable) {
      cost = now;
    } else {
      Object.assign(tenant, cell);
      Object.assign(land, home);
    }
  }
  return cost;
}

/** The open-air maps that links reach, with the portals and ferries between them. It is the same on every client. */
export function layOutWorldMap({ codex, maps }: Pick<Realm, 'codex' | 'maps'>): WorldMapLayout {
  const links = [...codex.links.values()];
  const linked = new Set(links.flatMap(mapsOf));
  const lands = [...maps.values()]
    .filter((map) => linked.has(map.id) && !isInstance(map))
    .map((map) => ({ map, x: 0, y: 0 }));
  const roads = links.flatMap((link) => {
    const [from, to] = mapsOf(link).map((id) => lands.find(({ map }) => map.id === id));
    return from && to && link.kind !== 'taxi' ? { from, to, bySea: link.kind === 'ferry' } : [];
  });
  const columns = Math.ceil(Math.sqrt(lands.length * CELLS_PER_LAND));
  const rows = Math.ceil((lands.length * CELLS_PER_LAND) / Math.max(1, columns));
  const cells = Array.from({ length: columns * rows }, (_, cell) => ({
    x: cell % columns,
    y: Math.floor(cell / columns),
  }));
  const random = createRandom(1, 'atlas');
  const place = (places: Point[]): void => {
    for (const [index, land] of lands.entries()) Object.assign(land, places[index]);
  };
  const attempts = Array.from({ length: ATTEMPTS }, () => {
    place(shuffled(random, cells));
    return { cost: tidy({ columns, rows, lands, roads }, cells, random), places: lands.map(({ x, y }) => ({ x, y })) };
  });
  const best = attempts.reduce((a, b) => (b.cost < a.cost ? b : a)).places;
  const [left, top] = [Math.min(...best.map(({ x }) => x)), Math.min(...best.map(({ y }) => y))];
  place(best.map(({ x, y }) => ({ x: x - left, y: y - top })));
  const extent = (axis: keyof Point): number => Math.max(0, ...lands.map((land) => land[axis])) + 1;
  return { columns: extent('x'), rows: extent('y'), lands, roads };
}
