import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadPack } from './load-pack.ts';
import { complaintsOf, folderWith } from './test-support.ts';
import { TINY_PACK } from './tiny-test-support.ts';

const YARD = TINY_PACK['maps/yard.yaml'];
const GEAR = `price: { base: 20, perLevelSquared: 1.5 }
qualities: { common: { priceFactor: 1 }, rare: { prefix: Grand, priceFactor: 3 } }
tiers: [{ id: tin, name: Tin, level: 1 }, { id: jade, name: Jade, level: 10 }]
pieces: [{ id: rod, name: Rod, slot: weapon, icon: wizard-staff, classes: [monk] }]
`;

function complaintsWith(changes) {
  const dir = folderWith({ ...TINY_PACK, ...changes });
  return complaintsOf(dir, () => loadPack(dir));
}

/** A folder with the tiny pack in `base`, and in `mod` one that extends it. */
function extension(files) {
  const inside = (folder, entries) => Object.entries(entries).map(([name, text]) => [`${folder}/${name}`, text]);
  const mod = { 'pack.yaml': 'name: Mod\nextends: ../base\n', ...files };
  return folderWith(Object.fromEntries([...inside('base', TINY_PACK), ...inside('mod', mod)]));
}

describe('loadPack', () => {
  it('reads tables in order, fills in defaults and builds maps', () => {
    const content = loadPack(folderWith({ ...TINY_PACK, 'README.md': 'Notes', '.github/ci.yml': 'on: push' }));
    expect([...content.items.keys()]).toEqual(['apple', 'pebble']);
    expect(content.items.get('apple')).toMatchObject({ quality: 'common', level: 1 });
    expect(content.maps.get('yard').flags).toHaveLength(40 * 40);
    expect(content).toMatchObject({ starterKit: { apple: 2 }, fishing: [], namedBots: [] });
  });

  it('makes gear of every tier, piece and quality', () => {
    const { items } = loadPack(folderWith({ ...TINY_PACK, 'gear.yaml': GEAR }));
    expect([...items.keys()].filter((id) => id.endsWith('rod'))).toEqual([
      'tin-rod',
      'rare-tin-rod',
      'jade-rod',
      'rare-jade-rod',
    ]);
    expect(items.get('rare-jade-rod')).toMatchObject({
      name: 'Grand Jade Rod',
      level: 10,
      price: 510,
      classes: ['monk'],
    });
  });

  it('reports all problems at once, and a faulty entry only where it is written', () => {
    expect(
      complaintsWith({
        'items.yaml': '- id: apple\n  name: Apple\n  kind: food\n  icon: bread\n  price: -1\n  taste: sweet\n',
        'npcs.yaml': '- { id: cook, name: Cook, figure: smith, greeting: Hi, vendor: { sells: [apple, pear] } }',
      }),
    ).toEqual([
      'items.yaml:1: apple.restores: is missing',
      'items.yaml:5: apple.price: must be at least 0',
      'items.yaml:6: apple.taste: is not a known field; choose from id, name, icon, quality, level, price, kind, restores, luxury',
      'npcs.yaml:1: cook.vendor.sells[1]: there is no item "pear"; choose from apple',
    ]);
  });

  it.each([
    ['items.yaml', '- [', /^items.yaml:1: not valid YAML/],
    ['items.yaml', 'id: apple', /^items.yaml:1: must be a list/],
    ['items.yaml', `${TINY_PACK['items.yaml']}- pear`, /^items.yaml:3: \[2\]: must be a set/],
    [
      'items.yaml',
      TINY_PACK['items.yaml'].replace('pebble', 'apple'),
      /^items.yaml:2: apple.id: .* already defined at items.yaml:1$/,
    ],
    ['items.yml', '[]', /^items.yml:1: a pack has no file of this name; rename it to items.yaml/],
    ['lines/fr.yaml', '{}', /^lines\/fr.yaml:1: a pack has no file of this name/],
    ['gear.yaml', GEAR.replace('[monk]', '[nun]'), /^gear.yaml:4: pieces\[0\].classes\[0\]: there is no class "nun"/],
    ['maps/yard2.yaml', YARD, /^maps\/yard2.yaml:1: yard.id: the map "yard" is already defined/],
    ['maps/yard.yaml', YARD.replace('[20, 20]', '[20, 99]'), /^maps\/yard.yaml:8: yard.entry/],
    ['factions.yaml', TINY_PACK['factions.yaml'].replace('"#ffffff"', 'red'), /north.colour: must be a colour/],
    ['catalog.yaml', '- { id: nap, intent: rest, weight: 0 }', /^catalog.yaml:1: .* weight above 0/],
    ['pack.yaml', 'name: Tiny', /^pack.yaml:1: staging: a pack that extends none needs/],
    [
      'lines/de.yaml',
      TINY_PACK['lines/de.yaml'].replace('talk.ferry: [Hello]\n', ''),
      /^lines\/de.yaml:1: talk.ferry: is missing/,
    ],
    ['lines/de.yaml', `${TINY_PACK['lines/de.yaml']}talk.opera: [La]`, /talk.opera: is not a known line/],
    [
      'lines/en.yaml',
      TINY_PACK['lines/en.yaml'].replace('talk.hunt: [Hello', 'talk.hunt: ["{beast}"'),
      /talk.hunt\[0\]: "{beast}" is not a placeholder; this line may use {monster}/,
    ],
  ])('refuses a bad %s (%#)', (name, text, complaint) => {
    expect(complaintsWith({ [name]: text })).toEqual([expect.stringMatching(complaint)]);
  });

  it('lets a pack leave out an optional line, and has its bots say a plainer one', () => {
    const lines = TINY_PACK['lines/en.yaml']
      .replace('farewell.finished: [Hello]\n', '')
      .replace('farewell.other: [Hello]', 'farewell.other: [Bye]');
    const pack = loadPack(folderWith({ ...TINY_PACK, 'lines/en.yaml': lines, 'lines/de.yaml': lines }));
    expect(pack.lines.de['farewell.finished']).toEqual(['Bye']);
  });

  it('refuses two bots whose names differ only in case', () => {
    const bot = (name) => `- { name: ${name}, faction: north, class: monk, level: 1 }\n`;
    expect(complaintsWith({ 'bots.yaml': bot('Ann') + bot('ANN') })).toEqual([
      'bots.yaml:2: ANN.name: the bot "ANN" is already defined at bots.yaml:1',
    ]);
  });

  it('checks every kind of reference', () => {
    const complaints = complaintsWith({
      'pack.yaml':
        'name: T\nstarterKit: { x: 1 }\nfishing: [{ item: x, chance: 1 }]\nstaging: { faction: x, class: x, place: yard/x }',
      'factions.yaml': TINY_PACK['factions.yaml'].replace('yard', 'x'),
      'classes.yaml': `${TINY_PACK['classes.yaml']}  pet: x`,
      'abilities.yaml':
        '- { id: a, name: A, description: A, class: x, icon: ore, visual: bash, target: self, effects: [{ type: taunt }] }',
      'resources.yaml': '- { id: a, name: A, profession: x, level: 1, item: x, look: ore, colour: "#000000" }',
      'recipes.yaml': '- { id: a, profession: x, level: 1, needs: { x: 1 }, makes: x }',
      'monsters.yaml': '- { id: a, name: A, creature: wolf, colour: "#000000", drops: [{ item: x, chance: 1 }] }',
      'links.yaml': '- { id: a, kind: taxi, ends: [yard/x, x/gate], seconds: 9, fare: 1, faction: x }',
      'bots.yaml': '- { name: Ann, faction: x, class: x, level: 1, profession: x }',
      'catalog.yaml': '- { id: a, intent: rest, weight: 1, places: [x], professions: [x] }',
      'maps/yard.yaml': `${YARD.replace('neutral', 'x')}npcs: [{ npc: y, at: [18, 18] }]
resources: { z: 1 }
spots: [{ id: den, name: Den, kind: hunting, at: [12, 28], levels: [1, 2], monsters: { w: 1 } }]`,
    });
    expect(complaints.map((line) => line.replace(/;.*/, ''))).toEqual([
      'abilities.yaml:1: a.class: there is no class "x"',
      'bots.yaml:1: Ann.faction: there is no faction "x"',
      'bots.yaml:1: Ann.class: there is no class "x"',
      'bots.yaml:1: Ann.profession: there is no profession "x"',
      'catalog.yaml:1: a.places[0]: there is no map "x"',
      'catalog.yaml:1: a.professions[0]: there is no profession "x"',
      'classes.yaml:10: monk.pet: there is no monster "x"',
      'factions.yaml:1: north.capital: there is no map "x"',
      'links.yaml:1: a.faction: there is no faction "x"',
      'links.yaml:1: a.ends[0]: the map "yard" has no stop "x"',
      'links.yaml:1: a.ends[1]: there is no map "x"',
      'maps/yard.yaml:4: yard.territory: there is no faction "x"',
      'maps/yard.yaml:10: yard.npcs[0].npc: there is no NPC "y"',
      'maps/yard.yaml:11: yard.resources.z: there is no resource "z"',
      'maps/yard.yaml:12: yard.spots[0].monsters.w: there is no monster "w"',
      'monsters.yaml:1: a.drops[0].item: there is no item "x"',
      'pack.yaml:2: starterKit.x: there is no item "x"',
      'pack.yaml:3: fishing[0].item: there is no item "x"',
      'pack.yaml:4: staging.faction: there is no faction "x"',
      'pack.yaml:4: staging.class: there is no class "x"',
      'pack.yaml:4: staging.place: there is no place "yard/x"',
      'recipes.yaml:1: a.profession: there is no profession "x"',
      'recipes.yaml:1: a.makes: there is no item "x"',
      'recipes.yaml:1: a.needs.x: there is no item "x"',
      'resources.yaml:1: a.profession: there is no profession "x"',
      'resources.yaml:1: a.item: there is no item "x"',
    ]);
  });

  it.each([
    ['none', 'there is no such folder'],
    ['maps', 'the folder has no pack.yaml'],
    ['pack.yaml', 'this is a file, but a pack is a folder with a pack.yaml'],
  ])('says why %s is not a pack', (name, cause) => {
    const dir = folderWith(TINY_PACK);
    expect(complaintsOf(dir, () => loadPack(join(dir, name)))).toEqual([`${name}:1: ${cause}`]);
  });
});

describe('a pack that extends another', () => {
  it('adds entries, replaces those with the same id and inherits the rest', () => {
    const dir = extension({
      'pack.yaml': 'name: Mod\nextends: ../base\nstarterKit: { pear: 1 }',
      'items.yaml': TINY_PACK['items.yaml'].replace('pebble', 'pear').replace('price: 2', 'price: 9'),
      'maps/other-name.yaml': YARD.replace('name: Yard', 'name: Court'),
      'lines/en.yaml': 'talk.flee: [Run!]',
    });
    const content = loadPack(join(dir, 'mod'));
    expect([...content.items.values()].map(({ id, price }) => `${id} ${price}`)).toEqual([
      'apple 9',
      'pebble 1',
      'pear 1',
    ]);
    expect([...content.maps.values()].map(({ name }) => name)).toEqual(['Court']);
    expect(content.starterKit).toEqual({ pear: 1 });
    expect(content.staging.class).toBe('monk');
    expect(content.lines.en).toMatchObject({ 'talk.flee': ['Run!'], 'talk.rest': ['Hello'] });
  });

  it('finds the default pack by name', () => {
    const content = loadPack(
      folderWith({ 'pack.yaml': 'name: Mod\nextends: default', 'items.yaml': TINY_PACK['items.yaml'] }),
    );
    expect([...content.items.keys()]).toEqual(expect.arrayContaining(['bread', 'apple']));
  });

  it('is blamed for a line that it lengthens in one language only', () => {
    const dir = extension({ 'lines/en.yaml': 'talk.flee: [Run!, Away!]' });
    expect(complaintsOf(dir, () => loadPack(join(dir, 'mod')))).toEqual([
      expect.stringMatching(/^mod\/lines\/en.yaml:1: talk.flee: .* 2 here and 1 at base\/lines\/de.yaml:\d+$/),
    ]);
  });

  it.each([
    ['../gone', 'cannot extend "../gone": there is no such folder'],
    ['../mod', 'cannot extend "../mod": the packs extend each other in a circle'],
    ['[default]', 'must be text'],
  ])('cannot extend %s', (parent, cause) => {
    const dir = extension({ 'pack.yaml': `name: Mod\nextends: ${parent}` });
    expect(complaintsOf(dir, () => loadPack(join(dir, 'mod')))).toEqual([`mod/pack.yaml:2: extends: ${cause}`]);
  });
});
