import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { flagsOf, tilesWhere } from '../maps/test-support.ts';
import { loadPack } from '../pack/load-pack.ts';
import { complaintsOf, folderWith } from '../pack/test-support.ts';
import { TINY_PACK } from '../pack/tiny-test-support.ts';
import { BLOCKED, OPAQUE, ROAD, SAFE } from '../world-map.ts';
import { readTiled } from './read-tiled.ts';
import { tiledText } from './write-tiled.ts';

const [WIDTH, HEIGHT] = [20, 16];
const by = (valueAt) =>
  Array.from({ length: WIDTH * HEIGHT }, (_, index) => valueAt(index % WIDTH, Math.floor(index / WIDTH)));
const DRAWING = {
  width: WIDTH,
  height: HEIGHT,
  ground: by((_, y) => (y === 8 ? 'road' : 'grass')),
  blocked: by((x) => x === 17),
  safe: by((x, y) => x < 2 && y === 8),
  props: [{ kind: 'house', x: 10, y: 1, turned: true }],
};
const YARD = `id: yard
name: Yard
kind: capital
territory: neutral
theme: meadow
tiles: yard.tmj
entry: [1, 8]
graveyards: [[4, 12]]
`;

function packWith(yaml, tiles = tiledText(DRAWING)) {
  return folderWith({ ...TINY_PACK, 'maps/yard.yaml': yaml, 'maps/yard.tmj': tiles });
}

function complaints(yaml, tiles) {
  const dir = packWith(yaml, tiles);
  return complaintsOf(dir, () => loadPack(dir));
}

function edited(change) {
  const tiled = JSON.parse(tiledText(DRAWING));
  change(tiled);
  return JSON.stringify(tiled);
}

describe('a map drawn in Tiled', () => {
  it('is read as it was written', () => {
    expect(readTiled(join(packWith(YARD), 'maps', 'yard.tmj'))).toEqual(DRAWING);
  });

  it('keeps its tiles, whatever is placed on it', () => {
    const extras =
      'stops: [{ id: out, kind: portal, at: [5, 5] }]\nspots: [{ id: inn, name: Inn, kind: inn, at: [8, 12] }]';
    const map = loadPack(packWith(YARD + extras)).maps.get('yard');
    const count = (flag) => tilesWhere(map, (tile) => flagsOf(map, tile) & flag).length;
    expect([BLOCKED, OPAQUE, SAFE, ROAD].map(count)).toEqual([HEIGHT + 12, 12, 2, WIDTH]);
    expect(flagsOf(map, { x: 12, y: 4 }) & OPAQUE).toBe(OPAQUE);
    expect(map.props.map(({ kind }) => kind)).toEqual(['house', 'portal']);
  });

  it("is refused for a generator's field, or a place that cannot be reached", () => {
    expect(complaints(`${YARD}woods: 0`)).toEqual([
      expect.stringContaining('maps/yard.yaml:9: yard.woods: is not a known field; choose from id, name'),
    ]);
    expect(complaints(YARD.replace('[4, 12]', '[19, 2]'))).toEqual([
      'maps/yard.yaml:8: yard.graveyards[0]: the tile 19,2 cannot be reached on foot from the entry; the nearest that can be reached is 16,2',
    ]);
    expect(complaints(YARD.replace('yard.tmj', 'lost.tmj'))).toEqual([
      'maps/yard.yaml:6: yard.tiles: lost.tmj: there is no such file',
    ]);
  });

  it.each([
    ['this is not a Tiled file in JSON or XML', 'Dear diary'],
    ['is not valid XML', '<map><layer></map>'],
    ['did you mean "blocked"', edited(({ layers }) => Object.assign(layers[1], { name: 'blokced' }))],
    ['cannot be unpacked', edited(({ layers }) => Object.assign(layers[0], { data: 'AAAA', compression: 'zlib' }))],
    [
      'its tileset "a.tsj": there is no such file',
      edited((tiled) => Object.assign(tiled, { tilesets: [{ firstgid: 1, source: 'a.tsj' }] })),
    ],
    ['the layer "safe" has 319 tiles', edited(({ layers }) => layers[2].data.pop())],
    ['needs a tile at 1,1', edited(({ layers }) => layers[0].data.fill(0, 21, 22))],
    ['"hut", which is no prop', edited(({ layers }) => Object.assign(layers[3].objects[0], { type: 'hut' }))],
    ["over the map's edge", edited(({ layers }) => Object.assign(layers[3].objects[0], { x: 300 }))],
  ])('is refused with: %s', (cause, tiles) => {
    expect(complaints(YARD, tiles)).toEqual([expect.stringContaining(cause)]);
  });
});
