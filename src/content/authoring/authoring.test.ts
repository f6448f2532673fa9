import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { defaultPackDir } from '../pack/layers.ts';
import { loadPack } from '../pack/load-pack.ts';
import { loadSettingsFile } from '../pack/load-settings.ts';
import { complaintsOf, folderWith } from '../pack/test-support.ts';
import { BLOCKED, SAFE } from '../world-map.ts';
import { exportMap } from './export-map.ts';
import { schemaFileOf } from './json-schemas.ts';
import { newPack } from './new-pack.ts';

function starter() {
  const dir = join(folderWith({}), 'mein Päckchen');
  newPack(dir);
  return dir;
}

describe('a new pack', () => {
  it('loads, and is not written over anything', () => {
    const dir = starter();
    expect(loadPack(dir).maps.get('glade').spawns).toMatchObject([{ monster: 'moss-wolf' }]);
    expect(() => newPack(dir)).toThrow('nothing is overwritten');
  });

  it('has schemas that accept every file of the default pack, and reject a slip', () => {
    const dir = starter();
    const ajv = new Ajv({ strict: false });
    const checks = new Map();
    const fits = (file, data) => {
      const name = schemaFileOf(file);
      if (!checks.has(name)) checks.set(name, ajv.compile(JSON.parse(readFileSync(join(dir, name), 'utf8'))));
      return checks.get(name)(data) || checks.get(name).errors;
    };
    for (const file of readdirSync(defaultPackDir(), { recursive: true }).filter((name) => name.endsWith('.yaml')))
      expect(fits(file, parse(readFileSync(join(defaultPackDir(), file), 'utf8'), { merge: true })), file).toBe(true);
    expect([fits('siege.yaml', { schedule: 'weekly' }), fits('settings.yaml', { veterans: false })]).toEqual([
      true,
      true,
    ]);
    expect(fits('bots.yaml', [{ name: 'Al', faction: 'dawn', class: 'mage', level: 86 }])).not.toBe(true);
    expect(fits('settings.yaml', { veteran: false })).not.toBe(true);
  });

  it('has all its mistakes listed at once, each with its line and a way out', () => {
    const dir = starter();
    const change = (file, from, to) =>
      writeFileSync(join(dir, file), readFileSync(join(dir, file), 'utf8').replace(from, to));
    change('bots.yaml', 'priest', 'preist');
    change('monsters.yaml', 'creature: wolf', 'creature: Wolf\n  Size: 2\n  toughness: 1,5');
    change('links.yaml', /- .*/, '[]');
    change(
      'maps/glade.yaml',
      'graveyards: [[20, 50]]',
      'graveyards: [[20, 50]]\nnpcs: [{ npc: outfitter, at: [0, 0] }, { npc: outfitter, at: [79, 0] }]',
    );
    writeFileSync(join(dir, 'Items.yml'), '[]');
    expect(complaintsOf(dir, () => loadPack(dir))).toEqual([
      'bots.yaml:4: Wilma.class: there is no class "preist"; did you mean "priest"?',
      'Items.yml:1: a pack has no file of this name; rename it to items.yaml',
      expect.stringMatching(/^maps.glade.yaml:2: glade.id: no link leads here from a capital/),
      ...[0, 1].map((index) =>
        expect.stringMatching(`^maps/glade.yaml:11: glade.npcs\\[${index}\\]: .*the nearest that can be reached is`),
      ),
      expect.stringMatching(/^monsters.yaml:4: moss-wolf.creature: .*did you mean "wolf"/),
      'monsters.yaml:5: moss-wolf.Size: is not a known field; did you mean "size"?',
      expect.stringMatching(/^monsters.yaml:6: moss-wolf.toughness: .*"1,5" has a separator/),
    ]);
  });
});

it.each([
  ['limits:\n  connections: 1,000', '"1,000" has a separator'],
  ['limits:\n  connections: 1_000', '"1_000" has a separator'],
  ['limits:\n  connections: 1.000', 'write 1.000 as 1000 or as 1'],
  ['limits: { connections: 1,500 }', 'write that without a comma'],
  ['bots: { party: { answerAfterSeconds: [1,005] } }', 'without commas or leading zeros'],
])('a number with a separator is not misread: %s', (text, cause) => {
  expect(() => loadSettingsFile(join(folderWith({ 'settings.yaml': text }), 'settings.yaml'))).toThrow(cause);
});

describe('an exported map', () => {
  const original = loadPack().maps;

  it('has the same land, places and people', () => {
    const dir = folderWith({ 'pack.yaml': 'name: Mine\nextends: default' });
    const ids = ['free-city', 'hartwood', 'castle'];
    for (const id of ids) exportMap(id, dir, []);
    const { maps } = loadPack(dir);
    const essence = ({ flags, ground, props, spots, npcs, stops, spawns, entry }) => ({
      land: Buffer.concat([flags.map((flag) => flag & (BLOCKED | SAFE)), ground]).toString('hex'),
      counts: [props.length, spawns.reduce((sum, { count }) => sum + count, 0)],
      places: [entry, spots, npcs, stops],
    });
    for (const id of ids) expect(essence(maps.get(id)), id).toEqual(essence(original.get(id)));
  });

  it('is refused where it would overwrite, and for what cannot be drawn', () => {
    const dir = starter();
    expect(() => exportMap('glade', dir, [])).toThrow('nothing is overwritten');
    expect(() => exportMap('undertow', dir, [])).toThrow('cannot be drawn');
    expect(() => exportMap('larkmeed', dir, [])).toThrow('did you mean "larkmead"');
  });
});
