import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { CASTLE, SiegeScenario } from '../../features/siege/test-support.ts';
import { FIVE } from '../../game/test-support.ts';
import { contains } from '../../kernel/geometry.ts';
import type { Content } from '../content.ts';
import { floodFrom, tilesWhere } from '../maps/test-support.ts';
import { loadPack } from '../pack/load-pack.ts';
import { BLOCKED, SAFE } from '../world-map.ts';
import { type ImportedMap, importMu } from './import-mu.ts';

const DATA = process.env.MU_TEST_DATA;

describe.skipIf(!DATA).each([
  ['a server', 'terrain', null],
  ['the client', 'client-terrain', null],
  ['the client, without its file for battles', 'client-terrain', 'EncTerrain312.att'],
])('a pack imported from the terrain of %s (skipped without MU_TEST_DATA)', (_, folder, missing) => {
  let imported: ImportedMap[];
  let content: Content;
  beforeAll(() => {
    const dir = mkdtempSync(join(tmpdir(), 'muster-mu-'));
    const source = mkdtempSync(join(dir, 'source-'));
    for (const name of readdirSync(join(DATA, folder)))
      if (name !== missing) copyFileSync(join(DATA, folder, name), join(source, name));
    imported = importMu(source, join(dir, 'pack'));
    content = loadPack(join(dir, 'pack'));
    return () => rmSync(dir, { recursive: true });
  });

  if (folder === 'terrain')
    it('is walkable and safe where the files say, tile for tile', () => {
      expect(imported).toHaveLength(3);
      for (const { id, from } of imported) {
        const { flags } = content.maps.get(id);
        const tiles = readFileSync(from).subarray(3);
        expect(
          tiles.filter((tile, index) => (flags[index] & (BLOCKED | SAFE)) !== ([0, SAFE][tile] ?? BLOCKED)),
        ).toHaveLength(0);
      }
    });

  it('respawns nobody in a nook without a way out', () => {
    const map = content.maps.get(CASTLE);
    const reached = floodFrom(map, map.entry);
    const areas = [content.siege.camp, ...content.siege.wards.map(({ respawn }) => respawn)];
    const isNook = (tile) => !(map.flags[tile.y * map.width + tile.x] & BLOCKED) && !reached(tile);
    expect(tilesWhere(map, (tile) => isNook(tile) && areas.some((area) => contains(area, tile)))).toEqual([]);
  });

  it('is sealed by its closed gates, wall by wall', () => {
    const play = new SiegeScenario({ content });
    const ann = play.onSide('Attack1', 'Ann', { x: 94, y: 35 });
    const { lever, crown } = content.siege.fittings;
    const open = () =>
      [...lever.posts, ...crown.posts].flatMap(({ at }, index) => (play.canWalk(ann, at) ? index + 1 : []));
    play.hold('Start');
    expect(open()).toEqual([]);
    play.damage('gate', 4);
    expect(open()).toEqual([4, 5, 6]);
    play.damage('gate', 3);
    expect(open()).toEqual([2, 3, 4, 5, 6]);
    play.damage('gate', 1);
    expect(open()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it('has bots break flimsy gates and take the crown', () => {
    const blows = { share: 60, halvingDefense: 400 };
    const play = new SiegeScenario({ content: { ...content, siege: { ...content.siege, blows } } });
    for (const [index, calling] of FIVE.entries())
      play.enrol('Host', play.bot(`Bot${index}`, { at: CASTLE, level: 85, class: calling, intent: null, zen: 20_000 }));
    play.siege({ type: 'side', guild: 'Host', side: 'Attack1' });
    play.holdTo('Attack1', 'rush');
    play.hold('Start');
    play.until(() => play.events('CROWN_CAPTURED').length > 0, 500);
    expect(play.events('STRUCTURE_DESTROYED').map(({ kind }) => kind)).toEqual(['gate', 'gate', 'gate', 'statue']);
    expect([...play.events('BOT_STUCK'), ...play.events('BOT_FAULT')]).toEqual([]);
  });
});
