import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { archivePack } from '../pack/archive.ts';
import { folderWith } from '../pack/test-support.ts';
import { readTiled } from './read-tiled.ts';
import { CASES, filesOf } from './test-support.ts';

describe('what Tiled shows', () => {
  it.each(CASES)('is what is read: $name', (drawn) => {
    const read = () => readTiled(join(folderWith(filesOf(drawn)), 'map.tmx'));
    if (drawn.refusal) return expect(read).toThrow(drawn.refusal);
    const { props, blocked } = read();
    const places = blocked.flatMap((is, index) => (is ? `${index % 16},${Math.floor(index / 16)}` : []));
    expect({ props, blocked: places }).toEqual({ props: [], blocked: [], ...drawn.read });
  });

  it('goes into a backup with its tilesets and templates', () => {
    const files = filesOf({ layers: '<objectgroup name="props"><object template="t/tile.tx" y="16"/></objectgroup>' });
    const inMaps = Object.entries(files).map(([name, text]) => [`maps/${name}`, text]);
    const pack = { 'pack.yaml': 'name: Isle', 'maps/isle.yaml': 'tiles: map.tmx', ...Object.fromEntries(inMaps) };
    expect([...archivePack(folderWith(pack)).files.keys()].sort()).toEqual([
      'maps/isle.yaml',
      'maps/map.tmx',
      'maps/sand & stone.tsx',
      'maps/t/tile.tx',
      'pack.yaml',
    ]);
  });
});
