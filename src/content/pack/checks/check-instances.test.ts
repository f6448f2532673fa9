import { describe, expect, it } from 'vitest';
import { loadPack } from '../load-pack.ts';
import { complaintsOf, folderWith } from '../test-support.ts';
import { TINY_PACK } from '../tiny-test-support.ts';

const CELLAR = `id: cellar
name: Cellar
kind: dungeon
levels: [5, 9]
theme: cavern
interior: store
difficulties: [{ players: 5 }]
entrance: { id: steps, name: Steps }
rooms:
  - { id: racks, name: Racks, lies: east, monsters: { rat: 3 } }
  - { id: nest, name: Nest, lies: south, guards: { rat: 2 }, boss: rat-king }
`;
const WAY_IN = '- { id: hatch, kind: portal, ends: [yard/hatch, cellar/exit] }\n';
const FILES = {
  ...TINY_PACK,
  'maps/yard.yaml': `${TINY_PACK['maps/yard.yaml']}stops: [{ id: hatch, kind: portal, at: [12, 12], landmark: cavemouth }]\n`,
  'maps/cellar.yaml': CELLAR,
  'links.yaml': WAY_IN,
  'monsters/cellar.yaml': `- { id: rat, name: Rat, creature: wolf, colour: "#555555", rank: trash }
- { id: rat-king, name: Rat King, creature: wolf, colour: "#555555", rank: boss,
    mechanics: [{ type: adds, everySeconds: 30, monster: rat, count: 2 }] }
`,
};

describe('a pack with a dungeon', () => {
  it('numbers its packs along the way', () => {
    const { spawns, spots, difficulties } = loadPack(folderWith(FILES)).maps.get('cellar');
    expect(spawns.map(({ pack, monster, count }) => [pack, monster, count])).toEqual([
      [0, 'rat', 3],
      [1, 'rat', 2],
      [2, 'rat-king', 1],
    ]);
    expect(spots.map(({ name }) => name)).toEqual(['Steps', 'Racks', 'Nest']);
    expect(difficulties).toMatchObject([{ players: 5, grade: 'normal' }]);
  });

  const longRow = Array.from({ length: 8 }, (_, n) => `  - { id: r${n}, name: R, lies: east }\n`).join('');
  it.each([
    ['maps/cellar.yaml', 'difficulties: [{ players: 5 }]\n', '', 'cellar.difficulties: is missing'],
    [
      'maps/cellar.yaml',
      '{ players: 5 }',
      '{ players: 5 }, { players: 5 }',
      'cellar.difficulties[1]: there is already',
    ],
    ['maps/yard.yaml', 'woods: 0', 'difficulties: [{ players: 5 }]', 'yard.difficulties: is not a known field'],
    ['maps/cellar.yaml', 'kind: dungeon', 'kind: cave', 'cellar.kind: must be one of'],
    ['maps/cellar.yaml', ', boss: rat-king', '', 'cellar.rooms[1].boss: the last room needs a boss'],
    ['maps/cellar.yaml', 'boss: rat-king', 'boss: rat', 'cellar.rooms[1].boss: must be a monster of the rank "boss"'],
    ['maps/cellar.yaml', 'boss: rat-king', 'boss: cat', 'cellar.rooms[1].boss: there is no monster "cat"'],
    ['maps/cellar.yaml', 'rat: 3', 'rat-king: 1', 'cellar.rooms[0].monsters.rat-king: a boss needs a room of its own'],
    ['maps/cellar.yaml', 'guards', 'monsters', 'cellar.rooms[1].monsters: a boss has its room to itself'],
    ['maps/cellar.yaml', 'lies: south', 'lies: west', 'cellar.rooms[1].lies: the room "steps" already lies there'],
    ['maps/cellar.yaml', 'id: nest', 'id: steps', 'cellar.rooms[1].id: the id "steps" is already used'],
    ['maps/cellar.yaml', 'rooms:\n', `rooms:\n${longRow}`, 'cellar.rooms: a dungeon may be at most 8 rooms across'],
    [
      'monsters/cellar.yaml',
      'monster: rat',
      'monster: cat',
      'rat-king.mechanics[0].monster: there is no monster "cat"',
    ],
    ['links.yaml', WAY_IN, '[]', 'cellar.id: needs a portal in links.yaml'],
    [
      'links.yaml',
      WAY_IN,
      WAY_IN + WAY_IN.replace('hatch', 'chute'),
      'chute.ends: "cellar" already has its one way in',
    ],
    [
      'links.yaml',
      'kind: portal',
      'kind: taxi, seconds: 5, fare: 0',
      'hatch.kind: the way into a dungeon or raid must be a portal',
    ],
    [
      'links.yaml',
      WAY_IN,
      `${WAY_IN}- { id: loop, kind: portal, ends: [yard/hatch, yard/hatch] }`,
      'loop.ends: must be on two different maps',
    ],
  ])('is refused for a slip in %s (%#)', (file, right, wrong, complaint) => {
    const dir = folderWith({ ...FILES, [file]: FILES[file].replace(right, wrong) });
    expect(complaintsOf(dir, () => loadPack(dir))).toEqual([expect.stringContaining(complaint)]);
  });

  it('is refused if the way in starts in another dungeon', () => {
    const dir = folderWith({
      ...FILES,
      'maps/vault.yaml': CELLAR.replace('id: cellar', 'id: vault'),
      'links.yaml': WAY_IN.replace('yard/hatch', 'vault/exit'),
    });
    expect(complaintsOf(dir, () => loadPack(dir))).toEqual([
      'links.yaml:1: hatch.ends: one end must be outside any dungeon or raid',
    ]);
  });
});
