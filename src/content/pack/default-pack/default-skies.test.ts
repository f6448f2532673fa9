import { describe, expect, it } from 'vitest';
import { GROUNDS } from '../../looks.ts';
import { square } from '../../maps/shapes.ts';
import { flagsOf, floodFrom, tilesWhere } from '../../maps/test-support.ts';
import { BLOCKED, NO_FLY, WATER } from '../../world-map.ts';
import { loadPack } from '../load-pack.ts';

const content = loadPack();
const skies = [...content.maps.values()].filter(({ kind }) => kind === 'wild' || kind === 'castle');
const isClosed = (map, tile) => (flagsOf(map, tile) & NO_FLY) !== 0;

describe.each(skies)('the sky over $id', (map) => {
  const closed = tilesWhere(map, (tile) => isClosed(map, tile));

  it('leads to every stop with a tile to spare on each side', () => {
    const flags = new Uint8Array(map.flags.length);
    for (const { x, y } of closed.flatMap((tile) => square(tile, 3))) {
      if (x >= 0 && x < map.width) flags[y * map.width + x] = BLOCKED;
    }
    const reached = floodFrom({ ...map, flags }, map.entry);
    expect(map.stops.filter((stop) => !reached(stop))).toEqual([]);
  });

  it('has cliffs or walls in the middle to fly round', () => {
    const inMiddle = ({ x, y }) => Math.abs(x / map.width - 0.5) < 0.25 && Math.abs(y / map.height - 0.5) < 0.25;
    const massive = closed.filter((tile) => inMiddle(tile) && square(tile, 3).every((near) => isClosed(map, near)));
    expect(massive.length).toBeGreaterThanOrEqual(map.kind === 'wild' ? 25 : 1);
  });

  it('is open over water and closed over the rim', () => {
    const edge = tilesWhere(map, ({ x, y }) => x === 0 || y === 0 || x === map.width - 1 || y === map.height - 1);
    const dry = edge.filter(
      (tile) => !['water', 'shallows', 'lava'].includes(GROUNDS[map.ground[tile.y * map.width + tile.x]]),
    );
    expect(dry.filter((tile) => !isClosed(map, tile))).toEqual([]);
    expect(closed.filter((tile) => flagsOf(map, tile) & WATER)).toEqual([]);
  });
});

describe('flying in the default world', () => {
  it("is barred from the world boss's crater and the castle's keep", () => {
    const coast = content.maps.get('starfall-coast');
    const crater = coast.spots.find(({ id }) => id === 'crater');
    expect(square(crater, 17).every((tile) => isClosed(coast, tile))).toBe(true);
    expect(square({ x: 94, y: 227 }, 21).every((tile) => isClosed(content.maps.get('castle'), tile))).toBe(true);
  });

  it('takes a licence and a mount, which the flight keeper sells', () => {
    expect(content.npcs.get('flight-keeper').vendor.sells.map((id) => content.items.get(id))).toMatchObject([
      { kind: 'licence', level: 60, price: 6000 },
      { kind: 'mount', level: 60, price: 4000 },
    ]);
  });
});
