import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance } from '../../../kernel/geometry.ts';
import { GROUNDS, PROP_SHAPES, THEMES } from '../../looks.ts';
import { BLOCKED, OPAQUE, ROAD, SAFE, WATER } from '../../world-map.ts';
import { footprint } from '../canvas.ts';
import { SCENE_NAMES } from '../locations/scenes.ts';
import { flagsOf, floodFrom, tilesWhere } from '../test-support.ts';
import { buildMap, MapError } from './build-map.ts';
import { mapDescriptionSchema } from './description.ts';

const PLAIN = {
  id: 'vale',
  name: 'Vale',
  kind: 'wild',
  territory: 'neutral',
  theme: 'meadow',
  size: [80, 72],
  entry: [12, 36],
  graveyards: [[14, 50]],
};

const RIVER = { shape: 'box', from: [44, 0], to: [48, 71], ground: 'water' };
const BAY = { shape: 'box', from: [56, 60], to: [66, 71], ground: 'water' };
const CAMP = { id: 'den', name: 'Den', kind: 'hunting', at: [62, 14], levels: [3, 5], monsters: { wolf: 6 } };

/** A bit of everything, on both banks of a river. */
const BUSY = {
  land: [RIVER, BAY, { shape: 'blob', at: [30, 56], radius: 4, fill: 'solid' }],
  roads: [
    [
      [10, 36],
      [46, 37],
      [70, 36],
    ],
  ],
  stops: [
    { id: 'east', kind: 'portal', at: [70, 36] },
    { id: 'roost', kind: 'taxi', at: [56, 44], keeper: 'keeper' },
    { id: 'pier', kind: 'ferry', at: [61, 63], heading: 'south' },
  ],
  outposts: [{ id: 'post', name: 'Post', at: [28, 26], vendor: 'grocer', guard: 'guard' }],
  spots: [CAMP, { id: 'bank', name: 'Bank', kind: 'fishing', at: [40, 46] }],
  resources: { ore: 6 },
};

const build = (changes = {}) => buildMap(mapDescriptionSchema.parse({ ...PLAIN, ...changes }));

function forBusyMaps(check) {
  const anyMap = fc.record({
    seed: fc.nat(),
    theme: fc.constantFrom(...THEMES),
    woods: fc.constantFrom(0, 0.3, 1),
  });
  fc.assert(
    fc.property(anyMap, (changes) => check(build({ ...BUSY, ...changes }))),
    { seed: 1, numRuns: 15 },
  );
}

describe('a built map, whatever its seed, theme and woods', () => {
  it('has every open tile, and all that it lists, within a walk of the entry', () => {
    forBusyMaps((map) => {
      const reached = floodFrom(map, map.entry);
      const listed = [...map.spots, ...map.stops, ...map.npcs, ...map.nodes, ...map.spawns, ...map.graveyards];
      expect(listed).toHaveLength(5 + 3 + 4 + 6 + 1 + 1);
      expect(listed.filter((tile) => !reached(tile))).toEqual([]);
      expect(tilesWhere(map, (tile) => !(flagsOf(map, tile) & BLOCKED) && !reached(tile))).toEqual([]);
    });
  });

  it('has flags that agree with its ground and props', () => {
    forBusyMaps((map) => {
      const groundOf = ({ x, y }) => GROUNDS[map.ground[y * map.width + x]];
      const under = (blocks) =>
        map.props.filter(({ kind }) => PROP_SHAPES[kind].blocks === blocks).flatMap((prop) => footprint(prop));
      const has = (flags) => (tile) => (flagsOf(map, tile) & flags) === flags;
      const paved = (tile) => ['road', 'cobble', 'planks'].includes(groundOf(tile));
      expect(tilesWhere(map, (tile) => has(WATER | BLOCKED)(tile) !== (groundOf(tile) === 'water'))).toEqual([]);
      expect(tilesWhere(map, (tile) => has(ROAD)(tile) !== paved(tile))).toEqual([]);
      expect([...under('walking'), ...under('sight')].every(has(BLOCKED))).toBe(true);
      expect(under('sight').every(has(OPAQUE))).toBe(true);
      expect(tilesWhere(map, has(OPAQUE))).toHaveLength(under('sight').length);
    });
  });

  it('has no two props on one tile, and none in the water', () => {
    forBusyMaps((map) => {
      const tiles = map.props.flatMap((prop) => footprint(prop));
      expect(new Set(tiles.map(({ x, y }) => `${x},${y}`)).size).toBe(tiles.length);
      expect(tiles.filter((tile) => flagsOf(map, tile) & WATER)).toEqual([]);
    });
  });

  it('is safe at stops, graveyards and outposts, but not at camps and nodes', () => {
    forBusyMaps((map) => {
      const isSafe = (tile) => (flagsOf(map, tile) & SAFE) !== 0;
      const outpost = map.spots.filter(({ id }) => id.startsWith('post'));
      expect([...map.stops, ...map.graveyards, ...map.npcs, ...outpost].every(isSafe)).toBe(true);
      expect([...map.spawns, ...map.nodes].some(isSafe)).toBe(false);
    });
  });

  it('keeps nodes out of the notice of monsters, and fishing beside the water', () => {
    forBusyMaps((map) => {
      const [camp] = map.spawns;
      for (const node of map.nodes) expect(distance(node, camp)).toBeGreaterThan(camp.radius + 5);
      const bank = map.spots.find(({ id }) => id === 'bank');
      expect(tilesWhere(map, (tile) => distance(tile, bank) === 1 && flagsOf(map, tile) & WATER)).not.toEqual([]);
    });
  });
});

describe('building a map', () => {
  it('gives the same map for the same description, and another for another seed', () => {
    const first = build(BUSY);
    expect(build({ ...BUSY, seed: 2 }).props).not.toEqual(first.props);
    expect(build(BUSY)).toEqual(first);
  });

  it('makes all of a capital safe, and none of an arena', () => {
    expect(build({ kind: 'capital' }).flags.every((flags) => flags & SAFE)).toBe(true);
    expect(build({ kind: 'arena' }).flags.some((flags) => flags & SAFE)).toBe(false);
  });

  it('bridges a river with planks', () => {
    const map = build(BUSY);
    expect(GROUNDS[map.ground[37 * map.width + 46]]).toBe('planks');
    expect(flagsOf(map, { x: 46, y: 37 })).toBe(ROAD);
  });

  it('opens a wall where a street passes', () => {
    const [walls, streets] = [
      [
        {
          along: [
            [30, 0],
            [30, 71],
          ],
        },
      ],
      [
        {
          along: [
            [12, 36],
            [50, 36],
          ],
          width: 3,
        },
      ],
    ];
    const map = build({ walls, streets });
    const gateway = tilesWhere(map, (tile) => tile.x === 30 && !(flagsOf(map, tile) & BLOCKED));
    expect(gateway.map(({ y }) => y)).toEqual([35, 36, 37]);
  });

  it('lines the streets of a quarter with houses', () => {
    const map = build({
      streets: [
        {
          along: [
            [12, 36],
            [60, 36],
          ],
        },
      ],
      quarters: [{ from: [20, 20], to: [60, 40] }],
    });
    expect(map.props.filter(({ kind, y }) => kind === 'house' && y === 31).length).toBeGreaterThanOrEqual(5);
  });

  it('blocks land that is cut off, unless it is named as an enclosure', () => {
    const farBank = { x: 60, y: 30 };
    expect(flagsOf(build({ land: [RIVER], woods: 0 }), farBank)).toBe(BLOCKED);
    expect(flagsOf(build({ land: [RIVER], woods: 0, enclosures: [[60, 36]] }), farBank)).toBe(0);
  });

  it('surrounds an island with water', () => {
    const map = build({ island: true, entry: [30, 36], graveyards: [[40, 36]] });
    const edge = tilesWhere(map, ({ x, y }) => x === 0 || y === 0 || x === 79 || y === 71);
    expect(edge.every((tile) => flagsOf(map, tile) & WATER)).toBe(true);
  });

  it.each(SCENE_NAMES)('leaves the middle of the scene "%s" open', (scene) => {
    const map = build({ size: [48, 64], spots: [{ id: 'view', name: 'View', kind: 'sight', at: [30, 24], scene }] });
    expect(floodFrom(map, map.entry)(map.spots[0])).toBe(true);
  });
});

describe('a description that cannot be built', () => {
  const spot = (changes) => ({ spots: [{ ...CAMP, ...changes }] });
  const stop = (changes) => ({ land: [RIVER], stops: [{ id: 'way', kind: 'portal', ...changes }] });

  it.each([
    [{ entry: [80, 3] }, 'entry', '80,3 is outside the map, which is 80 by 72 tiles'],
    [
      {
        roads: [
          [
            [5, 5],
            [5, 99],
          ],
        ],
      },
      'roads.0.1',
      '5,99 is outside the map',
    ],
    [{ land: [RIVER], entry: [46, 36] }, 'entry', 'the tile 46,36 is blocked'],
    [{ land: [RIVER], graveyards: [[60, 36]] }, 'graveyards.0', 'cannot be reached on foot from the entry'],
    [{ land: [RIVER], spots: [CAMP] }, 'spots.0', 'the tile 62,14 cannot be reached on foot'],
    [{ land: [RIVER], npcs: [{ npc: 'guard', at: [46, 20] }] }, 'npcs.0', 'is blocked by water'],
    [{ spots: [CAMP, CAMP] }, 'spots.1.id', 'the id "den" is already used'],
    [spot({ monsters: {} }), 'spots.0.monsters', 'a hunting spot needs monsters'],
    [spot({ levels: undefined }), 'spots.0.levels', 'needs their levels'],
    [spot({ kind: 'fishing' }), 'spots.0.at', 'needs a shore within 10 tiles'],
    [spot({ kind: 'inn', npcs: ['host', 'cook'] }), 'spots.0.npcs.1', 'has room for 1 NPCs'],
    [spot({ kind: 'dummies', monsters: { dummy: 50 } }), 'spots.0.monsters', 'widen the radius'],
    [{ land: [RIVER], ...spot({ kind: 'inn', at: [43, 20] }) }, 'spots.0.at', 'its inn at 40,13 would stand on'],
    [stop({ at: [46, 20] }), 'stops.0.at', '46,20 is not open, dry ground'],
    [stop({ kind: 'ferry', heading: 'east', at: [46, 20] }), 'stops.0.at', "open water from here to the map's edge"],
    [
      {
        walls: [
          {
            along: [
              [5, 5],
              [9, 9],
            ],
          },
        ],
      },
      'walls.0.along.1',
      'must run along x or along y',
    ],
    [{ props: [{ kind: 'hall', at: [76, 30] }] }, 'props.0.at', 'the hall would stand on'],
    [{ resources: { ore: 500 } }, 'resources.ore', 'there is open land for only'],
  ])('is refused with its field and the cause (%#)', (changes, field, cause) => {
    const path = field.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step));
    expect(() => build(changes)).toThrow(expect.objectContaining({ path, message: expect.stringContaining(cause) }));
  });

  it.each(['24,32', [24], { x: 24, y: 32 }])('is told how to write the tile %j', (entry) => {
    const { error } = mapDescriptionSchema.safeParse({ ...PLAIN, entry });
    expect(error.issues).toMatchObject([{ path: ['entry'], message: 'must be a tile, written [x, y]' }]);
  });

  it('is refused, never a crash or a hang, wherever things are put', () => {
    const at = fc.tuple(fc.nat(31), fc.nat(31));
    const along = fc.array(at, { minLength: 2, maxLength: 4 });
    const some = (fields) => fc.array(fc.record(fields), { maxLength: 1 });
    const one = fc.constantFrom;
    const anything = fc.record({
      entry: at,
      graveyards: fc.tuple(at),
      border: one(0, 2, 32),
      island: fc.boolean(),
      land: some({
        shape: one('band'),
        along,
        width: one(1, 6, 64),
        ground: one('water', 'lava', 'shallows'),
        fill: one('natural', 'solid'),
      }),
      roads: fc.array(along, { maxLength: 2 }),
      streets: some({ along }),
      quarters: some({ from: at, to: at }),
      stops: some({ id: one('way'), kind: one('ferry'), at, heading: one('north', 'east') }),
      spots: some({ id: one('view'), name: one('View'), kind: one('fishing', 'campfire', 'patrol'), at }),
    });
    let built = 0;
    fc.assert(
      fc.property(anything, (changes) => {
        try {
          const map = build({ size: [32, 32], ...changes });
          expect([...map.spots, ...map.stops, ...map.graveyards].every(floodFrom(map, map.entry))).toBe(true);
          built++;
        } catch (error) {
          if (!(error instanceof MapError)) throw error;
        }
      }),
      { seed: 1, numRuns: 300 },
    );
    expect(built).toBeGreaterThan(20);
  });
});
