import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadPack } from '../pack/load-pack.ts';
import { complaintsOf, folderWith } from '../pack/test-support.ts';
import { BLOCKED, SAFE } from '../world-map.ts';
import { importMu } from './import-mu.ts';
import { clientFile, serverFile, tilesBy } from './test-support.ts';

const OPEN = tilesBy(() => 0);
/** A safe square, two ponds to fish in, and a rock where the template has a portal. */
const TOWN = tilesBy((x, y) => {
  if ((x === 239 && y === 14) || (y >= 135 && y < 165 && ((x > 96 && x < 104) || (x > 158 && x < 166)))) return 4;
  if (x > 145 && x < 155 && y > 155 && y < 165) return 4;
  return x > 120 && x < 150 && y > 120 && y < 140 ? 1 : 0;
});

function refusalsOf(files, target = 'pack') {
  const dir = folderWith(files);
  const before = readdirSync(dir, { recursive: true });
  const complaints = complaintsOf(dir, () => importMu(join(dir, 'mu'), join(dir, target)));
  expect(readdirSync(dir, { recursive: true })).toEqual(before);
  return complaints;
}

describe('importing MU terrain', () => {
  it('finds either form in any letter case, prefers the client, and moves a post off a blocked tile', () => {
    const dir = folderWith({
      'mu/Terrain1.att': serverFile(OPEN),
      'mu/WORLD1/encterrain1.ATT': clientFile(TOWN, 0, 16),
      'mu/EncTerrain31.att': clientFile(OPEN, 30, 8),
      'mu/terrain32.att': serverFile(OPEN),
    });
    const maps = importMu(join(dir, 'mu'), join(dir, 'new', 'pack'));
    expect(maps.map(({ id, from }) => [id, relative(dir, from)])).toEqual([
      ['free-city', join('mu', 'WORLD1', 'encterrain1.ATT')],
      ['castle', join('mu', 'EncTerrain31.att')],
      ['crown-chase', join('mu', 'terrain32.att')],
    ]);
    const town = loadPack(join(dir, 'new', 'pack')).maps.get('free-city');
    expect(
      TOWN.filter((tile, index) => (town.flags[index] & (BLOCKED | SAFE)) !== { 0: 0, 1: SAFE, 4: BLOCKED }[tile]),
    ).toEqual([]);
    expect(town.stops.find(({ id }) => id === 'castle')).toMatchObject({ x: 239, y: 13 });
  });

  it("takes the client's file for battles, and keeps posts on ground that is open in both", () => {
    const blocking = (...tiles) =>
      clientFile(
        tilesBy((x, y) => (tiles.includes(`${x},${y}`) ? 4 : 0)),
        30,
        16,
      );
    const files = {
      'mu/Terrain1.att': serverFile(TOWN),
      'mu/EncTerrain31.att': blocking('160,204', '94,227', '50,50'),
      'mu/Terrain32.att': serverFile(OPEN),
    };
    const dir = folderWith({ ...files, 'mu/ENCTERRAIN312.att': blocking('176,212', '60,60') });
    importMu(join(dir, 'mu'), join(dir, 'pack'));
    const { maps, siege } = loadPack(join(dir, 'pack'));
    expect([50, 60].map((at) => maps.get('castle').flags[at * 256 + at] & BLOCKED)).toEqual([0, BLOCKED]);
    expect(['crown', 'keep-portal'].map((id) => siege.fittings[id].posts[0].at)).toEqual([
      { x: 176, y: 211 },
      { x: 160, y: 203 },
    ]);
    expect(refusalsOf({ ...files, 'mu/EncTerrain312.att': 'short' })).toEqual([
      expect.stringMatching(/^mu\/EncTerrain312\.att:1: it has 5 bytes/),
    ]);
  });

  it('names every file that is missing or faulty, and writes nothing', () => {
    expect(refusalsOf({ 'mu/Terrain1.att': 'short', 'mu/World31/EncTerrain31.att': clientFile(OPEN, 0, 8) })).toEqual([
      'mu/Terrain1.att:1: it has 5 bytes, but a terrain file of the server has 65539',
      'mu/Terrain32.att:1: there is no such file, nor EncTerrain32.att, here or in World32',
      expect.stringMatching(/^mu\/World31\/EncTerrain31\.att:1: its header is 0001ffff, not 001fffff/),
    ]);
    expect(refusalsOf({})).toEqual(['mu:1: there is no such folder']);
  });

  it('names a file of the right form on which the map cannot be built', () => {
    expect(
      refusalsOf({
        'mu/Terrain1.att': serverFile(TOWN),
        'mu/Terrain31.att': serverFile(tilesBy((x, y) => (x === 93 && y === 204 ? 4 : 0))),
        'mu/Terrain32.att': serverFile(OPEN),
      }),
    ).toEqual([expect.stringMatching(/^mu\/Terrain31\.att:1: this does not look like MU map 30: .*93,204/)]);
  });

  it('leaves a folder that holds something alone', () => {
    const dir = folderWith({ 'pack/pack.yaml': 'name: Mine' });
    expect(complaintsOf(dir, () => importMu(dir, join(dir, 'pack')))).toEqual([
      'pack:1: this is not an empty folder, and nothing is overwritten',
    ]);
    expect(readFileSync(join(dir, 'pack', 'pack.yaml'), 'utf8')).toBe('name: Mine');
  });
});
