import { expect, it } from 'vitest';
import { GROUNDS, THEMES } from '../../../src/content/looks.ts';
import { CHUNK, MINIMAP_SCALE, tileToPixel } from '../projection.ts';
import { paintChunk } from './chunk.ts';
import { paintMinimap } from './minimap.ts';

const SIDE = 40;

function mapOf(groundAt, theme = 'meadow', props = []) {
  const ground = Uint8Array.from({ length: SIDE * SIDE }, (_, tile) =>
    GROUNDS.indexOf(groundAt(tile % SIDE, Math.floor(tile / SIDE))),
  );
  return { id: 'test', width: SIDE, height: SIDE, theme, ground, props };
}

const chunk = (map, column = 0, row = 2) => paintChunk({ kind: 'ground', map, column, row });
const pixel = ({ image }, x, y) => [...image.data.subarray((y * image.width + x) * 4, (y * image.width + x) * 4 + 4)];

function underTile(layer, x, y, scale = 1) {
  const at = tileToPixel(x, y);
  return pixel(layer, Math.floor(at.x * scale) - layer.x, Math.floor(at.y * scale) - layer.y);
}

function isCovered({ image: { data } }) {
  for (let at = 0; at < data.length; at += 4)
    if (data[at + 3] !== 255 || data[at] + data[at + 1] + data[at + 2] < 40) return false;
  return true;
}

it('paints every ground in its own way', () => {
  const chunks = GROUNDS.map((ground) => chunk(mapOf(() => ground)));
  expect(chunks.filter(isCovered)).toHaveLength(GROUNDS.length);
  expect(new Set(chunks.map((each) => String(pixel(each, 99, 99)))).size).toBe(GROUNDS.length);
});

it.each(THEMES)('leaves no gap in a jumble of all grounds in the %s theme', (theme) => {
  expect(isCovered(chunk(mapOf((x, y) => GROUNDS[(x * 7 + y * 4) % GROUNDS.length], theme)))).toBe(true);
});

it('shows water, and a bridge over it, on the tiles that have them', () => {
  const painted = chunk(mapOf((x, y) => (x < 21 || x > 24 ? 'grass' : y === 16 ? 'planks' : 'water')));
  const strongest = (x, y) => {
    const channels = underTile(painted, x, y).slice(0, 3);
    return ['red', 'green', 'blue'][channels.indexOf(Math.max(...channels))];
  };
  expect([strongest(19, 18), strongest(22, 19), strongest(22, 16)]).toEqual(['green', 'blue', 'red']);
});

it.each(['grass', 'cobble', 'water', 'planks'])('joins chunks of %s without a seam', (ground) => {
  const map = mapOf((x, y) => ((x + y) % 9 < 6 ? ground : 'sand'));
  const [left, right] = [chunk(map, -1), chunk(map, 0)];
  const step = (a, columnA, b, columnB) => {
    let sum = 0;
    for (let y = 0; y < CHUNK; y++) sum += Math.abs(pixel(a, columnA, y)[1] - pixel(b, columnB, y)[1]);
    return sum;
  };
  const within = Math.max(step(left, CHUNK - 2, left, CHUNK - 1), step(right, 0, right, 1));
  expect(step(left, CHUNK - 1, right, 0)).toBeLessThan(within * 1.5);
});

it('paints the same chunk each time, and night far beyond the map', () => {
  const map = mapOf((x) => (x % 5 < 3 ? 'grass' : 'cobble'));
  expect(Buffer.from(chunk(map).image.data).compare(Buffer.from(chunk(map).image.data))).toBe(0);
  expect(pixel(chunk(map, -30, -30), 5, 5)).toEqual([18, 20, 46, 255]);
});

it('draws a minimap as a diamond with its water and buildings in place', () => {
  const house = { kind: 'house', x: 5, y: 20, variant: 0, turned: false };
  const minimap = paintMinimap({ kind: 'minimap', map: mapOf((x) => (x > 30 ? 'water' : 'grass'), 'meadow', [house]) });
  const [red, , blue] = underTile(minimap, 35, 10, MINIMAP_SCALE);
  expect(blue).toBeGreaterThan(red * 2);
  expect(underTile(minimap, 6, 21, MINIMAP_SCALE)).toEqual([0xc4, 0x55, 0x3a, 255]);
  expect(pixel(minimap, 0, 0)[3]).toBe(0);
});
