import { describe, expect, it } from 'vitest';
import { disc, square } from '../content/maps/shapes.ts';
import { flagsOf, floodFrom, tilesWhere } from '../content/maps/test-support.ts';
import { loadPack } from '../content/pack/load-pack.ts';
import { BLOCKED, isInstance, OPAQUE, ROAD, SAFE } from '../content/world-map.ts';
import { distance } from '../kernel/geometry.ts';
import { pointOf } from './grid.ts';
import { navigatorOf } from './navigator.ts';
import { lineOfSight } from './sight.ts';

const content = loadPack();
const instances = [...content.maps.values()].filter(isInstance);
const SHAPES = {
  dungeon: { side: 96, trashPacks: [9, 11], packSize: [2, 4], lair: 13, way: 260 },
  raid: { side: 128, trashPacks: [6, 7], packSize: [3, 4], lair: 19, way: 330 },
};
const inRange = ([least, most]) => expect.toSatisfy((value) => value >= least && value <= most);
const lengthOf = (tiles) => tiles.slice(1).reduce((sum, tile, index) => sum + distance(tile, tiles[index]), 0);
const typesOf = (monster) => monster.mechanics.map(({ type }) => type);

function packsOf({ spawns }) {
  const packs = [];
  for (const { pack, x, y, monster, count } of spawns) {
    packs[pack] ??= { x, y, monsters: [] };
    expect(packs[pack]).toMatchObject({ x, y });
    packs[pack].monsters.push(...new Array(count).fill(content.monsters.get(monster)));
  }
  return packs;
}

describe.each(instances)('the $kind $id', (map) => {
  const shape = SHAPES[map.kind];
  const isOpen = (tile) => !(flagsOf(map, tile) & BLOCKED);
  const isBoss = ({ monsters }) => monsters.some(({ rank }) => rank === 'boss');
  const walk = (from, to) => {
    const { path } = navigatorOf(map).route(from, to, 1e6);
    return [from, ...path.toReversed().map((tile) => pointOf(map, tile))];
  };

  it('has one safe room, with the entry, the graveyard and the exit', () => {
    const [first] = map.spots;
    expect(map).toMatchObject({ territory: 'neutral', npcs: [], nodes: [], stops: [{ id: 'exit' }], graveyards: [{}] });
    expect(Math.max(map.width, map.height)).toBeLessThanOrEqual(shape.side);
    for (const tile of [map.entry, ...map.stops, ...map.graveyards])
      expect(flagsOf(map, tile) & (SAFE | BLOCKED)).toBe(SAFE);
    const safe = tilesWhere(map, (tile) => flagsOf(map, tile) & SAFE);
    expect(safe.filter((tile) => distance(tile, first) > 1.5 * first.radius)).toEqual([]);
    expect(new Set(map.spots.map(({ kind }) => kind))).toEqual(new Set(['sight']));
  });

  it('has packs of trash, and three bosses that each have room to themselves', () => {
    const packs = packsOf(map);
    const trash = packs.filter((pack) => !isBoss(pack));
    expect(trash.length).toEqual(inRange(shape.trashPacks));
    for (const { monsters } of trash) {
      expect(monsters.length).toEqual(inRange(shape.packSize));
      for (const monster of monsters)
        expect(monster).toMatchObject({ rank: 'trash', toughness: inRange([2, 2.8]), ferocity: inRange([0.7, 0.85]) });
    }
    expect(packs.filter(isBoss).map(({ monsters }) => monsters.length)).toEqual([1, 1, 1]);
    for (const lair of packs.filter(isBoss)) expect(disc(lair, shape.lair / 2).every(isOpen)).toBe(true);
    for (const pack of packs) expect(disc(pack, 2).every(isOpen)).toBe(true);
    for (const { levels } of map.spawns) expect(levels).toEqual([map.levels[0], map.levels[0]]);
  });

  it('has bosses with mechanics, and a last one with phases that enrages', () => {
    const packs = packsOf(map);
    const bosses = packs.filter(isBoss).flatMap(({ monsters }) => monsters);
    for (const boss of bosses) {
      expect(boss).toMatchObject({
        toughness: inRange([20, 24]),
        ferocity: inRange([1.4, 1.6]),
        size: inRange([1.7, 2.4]),
      });
      expect(boss.mechanics.length).toEqual(inRange([2, 6]));
    }
    const [last] = packs.at(-1).monsters;
    expect([typesOf(last).includes('enrage'), last.phases.length > 0]).toEqual([true, true]);
    expect(last.drops.some(({ item }) => item === 'jewel-of-guardian')).toBe(map.kind === 'raid');
  });

  it('is one short way, on which no pack is met before its turn', () => {
    const packs = packsOf(map);
    expect(distance(map.entry, packs[0])).toBeGreaterThanOrEqual(16);
    let length = 0;
    packs.forEach((pack, index) => {
      const leg = walk(packs[index - 1] ?? map.entry, pack);
      const tiles = [...leg, ...walk(map.graveyards[0], pack)];
      length += lengthOf(leg);
      for (const later of packs.slice(index + 1)) {
        expect(distance(pack, later)).toBeGreaterThanOrEqual(14);
        expect(Math.min(...tiles.map((tile) => distance(tile, later)))).toBeGreaterThan(6);
      }
    });
    expect(length).toBeLessThanOrEqual(shape.way);
  });

  it('is three tiles wide all the way, with nothing to walk on or see beyond it', () => {
    const flags = map.flags.map((_, tile) => (square(pointOf(map, tile), 3).every(isOpen) ? 0 : BLOCKED));
    expect(packsOf(map).every(floodFrom({ ...map, flags }, map.entry))).toBe(true);
    const reached = floodFrom(map, map.entry);
    expect(tilesWhere(map, (tile) => isOpen(tile) && !reached(tile))).toEqual([]);
    const isFar = (tile) => !square(tile, 13).some(isOpen);
    expect(tilesWhere(map, (tile) => !(flagsOf(map, tile) & OPAQUE) && isFar(tile))).toEqual([]);
    const rooms = map.spots;
    expect(
      rooms.filter((room, index) => rooms.slice(index + 2).some((later) => lineOfSight(map, room, later))),
    ).toEqual([]);
  });

  it('is entered from a safe place by a road, on land that is open to both factions', () => {
    const links = [...content.links.values()];
    const { ends } = links.find((link) => link.ends.includes(`${map.id}/exit`));
    const [outsideId, stopId] = ends.find((end) => !end.startsWith(`${map.id}/`)).split('/');
    const outside = content.maps.get(outsideId);
    const door = outside.stops.find(({ id }) => id === stopId);
    expect(['neutral', 'contested']).toContain(outside.territory);
    expect(flagsOf(outside, door) & SAFE).toBe(SAFE);
    const roads = outside.flags.map((flags) => (flags & ROAD ? flags : BLOCKED));
    expect(floodFrom({ ...outside, flags: roads }, door)(outside.entry)).toBe(true);
    if (map.levels[0] < 85) return;
    const arrivals = outside.stops.filter(({ id }) => !instances.some((instance) => instance.id === id));
    expect(Math.min(...arrivals.map((stop) => distance(stop, door)))).toBeGreaterThanOrEqual(50);
  });
});

describe('the default dungeons and raids', () => {
  it('have a dungeon for every level from 8, in two grades', () => {
    const dungeons = instances.filter(({ kind }) => kind === 'dungeon');
    for (let level = 8; level <= 85; level++)
      expect(dungeons.some(({ levels: [low, high] }) => low <= level && level <= high)).toBe(true);
    for (const { difficulties } of dungeons)
      expect(difficulties.map(({ players, grade }) => `${players} ${grade}`)).toEqual(['5 normal', '5 heroic']);
  });

  it('have raids for 10, 25 and 40', () => {
    const raids = instances.filter(({ kind }) => kind === 'raid');
    expect(raids.flatMap(({ difficulties }) => difficulties.map(({ players }) => players)).sort()).toEqual([
      10, 25, 25, 40,
    ]);
  });
});
