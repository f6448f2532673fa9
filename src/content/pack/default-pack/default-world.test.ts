import { describe, expect, it } from 'vitest';
import { distance } from '../../../kernel/geometry.ts';
import { footprint } from '../../maps/canvas.ts';
import { flagsOf, floodFrom, tilesWhere } from '../../maps/test-support.ts';
import { BLOCKED, NO_FLY, OPAQUE, ROAD, SAFE } from '../../world-map.ts';
import { loadPack } from '../load-pack.ts';

const content = loadPack();
const maps = [...content.maps.values()];
const ofKind = (things, wanted) => things.filter(({ kind }) => kind === wanted);
const wilds = ofKind(maps, 'wild');
const stopOf = (map, id) => map.stops.find((stop) => stop.id === id);

describe.each(ofKind(maps, 'capital'))('the capital $id', (map) => {
  it('has several of everything that a crowd needs', () => {
    const kinds = ['square', 'inn', 'tavern', 'market', 'sight', 'workshop', 'dummies', 'campfire', 'fishing'];
    expect(kinds.filter((kind) => ofKind(map.spots, kind).length < 2)).toEqual([]);
  });

  it('sells food, gear and repairs, and has no monsters but dummies', () => {
    const vendors = map.npcs.flatMap(({ npc }) => content.npcs.get(npc).vendor ?? []);
    expect(vendors.some(({ sells }) => sells.includes('bread'))).toBe(true);
    expect(vendors.some(({ outfits, repairs }) => outfits && repairs)).toBe(true);
    expect(new Set(map.spawns.map(({ monster }) => monster))).toEqual(new Set(['training-dummy']));
  });
});

describe.each(wilds)('the wild land $id', (map) => {
  const camps = ofKind(map.spots, 'hunting');

  it('has a dozen camps of a dozen monsters, within its levels', () => {
    expect(camps.length).toBeGreaterThanOrEqual(12);
    for (const camp of camps) {
      const spawns = map.spawns.filter((spawn) => distance(spawn, camp) === 0);
      expect(spawns.reduce((sum, { count }) => sum + count, 0)).toBeGreaterThanOrEqual(12);
      expect(camp.levels[0]).toBeGreaterThanOrEqual(map.levels[0]);
      expect(camp.levels[1]).toBeLessThanOrEqual(map.levels[1]);
    }
  });

  it('keeps monsters seven tiles from roads, stops, graveyards and peaceful spots', () => {
    const roads = tilesWhere(map, (tile) => flagsOf(map, tile) & ROAD);
    const calm = [...roads, ...map.stops, ...map.graveyards, map.entry, ...map.spots.filter(({ levels }) => !levels)];
    const crowds = (spawn) => calm.some((place) => distance(spawn, place) - spawn.radius - (place.radius ?? 0) < 7);
    expect(map.spawns.filter(crowds)).toEqual([]);
  });

  it('has shelter, sights and work for every profession', () => {
    const safeSpots = map.spots.filter((spot) => flagsOf(map, spot) & SAFE);
    expect(safeSpots.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['campfire', 'workshop', 'market']));
    expect(ofKind(map.spots, 'sight')).not.toEqual([]);
    expect(ofKind(map.spots, 'patrol').length > 0).toBe(map.territory === 'contested');
    const workable = map.nodes
      .map(({ resource }) => content.resources.get(resource))
      .filter(({ level }) => level <= map.levels[0]);
    expect(new Set(workable.map(({ profession }) => profession))).toEqual(new Set(content.professions.keys()));
  });
});

describe.each([...content.factions.values()])('the faction $id', (faction) => {
  it('has monsters of every level on its own or contested land', () => {
    const open = wilds.filter(({ territory }) => territory === faction.id || territory === 'contested');
    const camps = open.flatMap((map) => ofKind(map.spots, 'hunting'));
    const levels = Array.from({ length: 85 }, (_, index) => index + 1);
    expect(levels.filter((level) => !camps.some(({ levels: [low, high] }) => low <= level && level <= high))).toEqual(
      [],
    );
  });

  it('has its first monsters a short walk from where a newcomer appears', () => {
    const capital = content.maps.get(faction.capital);
    const first = wilds.find(({ territory, levels }) => territory === faction.id && levels[0] === 1);
    const arrival = stopOf(first, capital.id);
    expect(distance(capital.entry, stopOf(capital, first.id))).toBeLessThanOrEqual(25);
    expect(first.spawns.some((spawn) => spawn.levels[1] <= 2 && distance(spawn, arrival) <= 25)).toBe(true);
  });
});

describe('the default world', () => {
  it('gives each wild land a look of its own', () => {
    expect(new Set(wilds.map(({ theme }) => theme)).size).toBe(10);
  });

  it('has one world boss, in a lair', () => {
    const isBoss = ({ monster }) => content.monsters.get(monster).rank === 'world-boss';
    const homes = maps.flatMap((map) =>
      map.spawns.filter(isBoss).map((boss) => map.spots.find((spot) => distance(spot, boss) === 0)),
    );
    expect(homes).toMatchObject([{ kind: 'lair' }]);
  });

  it('has no building or tree just in front of a stop', () => {
    const tall = [
      'house',
      'inn',
      'workshop',
      'hall',
      'windmill',
      'tower',
      'crag',
      'oak',
      'pine',
      'palm',
      'willow',
      'blossom',
    ];
    const hidden = maps.flatMap((map) => {
      const tiles = map.props.filter(({ kind }) => tall.includes(kind)).flatMap((prop) => footprint(prop));
      const hides = (stop, { x, y }) =>
        x >= stop.x && y >= stop.y && x - stop.x + y - stop.y <= 10 && Math.abs(x - stop.x - y + stop.y) <= 2;
      return map.stops.filter((stop) => tiles.some((tile) => hides(stop, tile))).map(({ id }) => `${map.id}/${id}`);
    });
    expect(hidden).toEqual([]);
  });

  it('has no stop that leads nowhere', () => {
    const ends = [...content.links.values()].flatMap((link) => link.ends);
    expect(new Set(maps.flatMap((map) => map.stops.map(({ id }) => `${map.id}/${id}`)))).toEqual(new Set(ends));
  });

  it('has a proving ground that is empty but for one wall', () => {
    const map = content.maps.get('proving-ground');
    const wall = Array.from({ length: 16 }, (_, y) => ({ x: 48, y }));
    expect(map).toMatchObject({ width: 64, height: 64, entry: { x: 16, y: 32 }, spots: [], npcs: [], spawns: [] });
    expect(tilesWhere(map, (tile) => flagsOf(map, tile))).toEqual(wall);
    expect(wall.every((tile) => flagsOf(map, tile) === (BLOCKED | OPAQUE | NO_FLY))).toBe(true);
  });
});

describe('the castle', () => {
  const map = content.maps.get('castle');
  const at = (x, y) => ({ x, y });
  const area = (x1, y1, x2, y2) => tilesWhere(map, ({ x, y }) => x >= x1 && x <= x2 && y >= y1 && y <= y2);
  const blocked = (tiles) => tiles.filter((tile) => flagsOf(map, tile) & BLOCKED);
  // As on MU Online's map 30.
  const gates = [at(93, 204), at(81, 161), at(107, 161), at(67, 114), at(93, 114), at(119, 114)];
  const levers = gates.map(({ x, y }) => at(x, y + 4));
  const statues = [at(94, 227), at(94, 182), at(82, 130), at(107, 130)];
  const throneRoom = [at(176, 212), at(167, 194), at(184, 195)];
  const gateway = ({ x, y }) => area(x - 3, y, x + 2, y + 1);

  it('has open ground for six tiles around gates, levers, switches and the crown, but for the walls', () => {
    const inWall = (tile) => gates.some(({ y }) => tile.y === y || tile.y === y + 1);
    const around = [...gates, ...levers, ...throneRoom].flatMap(({ x, y }) => area(x - 6, y - 6, x + 6, y + 6));
    expect(blocked(around).filter((tile) => !inWall(tile))).toEqual([]);
    expect(blocked(gates.flatMap(gateway))).toEqual([]);
  });

  it('has room for statues, machines, guardsmen and both respawn areas', () => {
    const machines = [at(63, 19), at(119, 19), at(80, 188), at(105, 188)];
    const people = [at(139, 101), at(179, 214), at(86, 61), at(99, 61), at(90, 43), at(90, 218)];
    expect(blocked([...statues, ...machines, ...people, ...area(74, 144, 115, 154), ...area(35, 11, 144, 48)])).toEqual(
      [],
    );
  });

  it.each([
    [[], []],
    [[4], [3, 4]],
    [[1, 2, 3], []],
    [
      [6, 2],
      [2, 3, 4],
    ],
    [
      [5, 3, 1],
      [1, 2, 3, 4],
    ],
  ])('with the gates %j open, lets attackers reach the statues %j and never the crown', (open, expected) => {
    const flags = map.flags.slice();
    const shut = gates.filter((_, index) => !open.includes(index + 1));
    for (const { x, y } of shut.flatMap(gateway)) flags[y * map.width + x] |= BLOCKED;
    const reached = floodFrom({ ...map, flags }, map.entry);
    expect(statues.flatMap((statue, index) => (reached(statue) ? [index + 1] : []))).toEqual(expected);
    expect(throneRoom.some(reached)).toBe(false);
  });
});
