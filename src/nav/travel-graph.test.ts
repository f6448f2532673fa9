import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadPack } from '../content/pack/load-pack.ts';
import { isInstance } from '../content/world-map.ts';
import { distance } from '../kernel/geometry.ts';
import { pointOf } from './grid.ts';
import { navigatorOf } from './navigator.ts';
import { TravelGraph } from './travel-graph.ts';

const TILES_PER_SECOND = 3;

describe('a travel graph', () => {
  const IDS = ['a', 'b', 'c', 'd', 'e'];
  const stops = [
    { id: 'near', x: 0, y: 0 },
    { id: 'far', x: 7, y: 0 },
  ];
  const plot = (id, territory = 'neutral') => ({
    id,
    territory,
    levels: null,
    width: 8,
    height: 1,
    flags: new Uint8Array(8),
    entry: stops[0],
    stops,
    spots: [],
    spawns: [],
  });
  const byId = (list) => new Map(list.map((entry) => [entry.id, entry]));
  const graphOf = (maps, links) =>
    new TravelGraph({ maps: byId(maps), links: byId(links), factions: byId([{ id: 'us' }, { id: 'them' }]) });
  const on = (map) => ({ map, x: 3, y: 0 });
  const portal = (from, to) => ({ id: from + to, kind: 'portal', ends: [`${from}/far`, `${to}/near`] });

  it('finds an unbroken way that the traveller may take and can pay for, whenever a free one exists', () => {
    const link = fc.record({
      pair: fc.shuffledSubarray(IDS, { minLength: 2, maxLength: 2 }),
      kind: fc.constantFrom('portal', 'ferry', 'taxi'),
      faction: fc.constantFrom(null, 'us', 'them'),
      fare: fc.nat(10),
      seconds: fc.integer({ min: 2, max: 60 }),
    });
    const property = fc.property(fc.array(link, { maxLength: 9 }), fc.nat(15), (drawn, zen) => {
      const links = drawn.map((entry, index) => ({
        ...portal(...entry.pair),
        ...entry,
        id: `${index}`,
        dockSeconds: 5,
      }));
      const graph = graphOf(
        IDS.map((id) => plot(id)),
        links,
      );
      const route = graph.route({ faction: 'us', level: 1, zen }, on('a'), on('e'));
      const free = new Set(['a']);
      for (const map of free) {
        for (const { kind, pair } of links)
          if (kind !== 'taxi' && pair.includes(map)) for (const end of pair) free.add(end);
      }
      if (free.has('e')) expect(route).not.toBeNull();
      if (!route) return;
      expect(route.links.reduce((map, id) => graph.crossing(map, id).to.map.id, 'a')).toBe('e');
      const flights = route.links.map((id) => links[id]).filter(({ kind }) => kind === 'taxi');
      expect(flights.reduce((sum, { fare }) => sum + fare, 0)).toBeLessThanOrEqual(zen);
      expect(flights.map(({ faction }) => faction)).not.toContain('them');
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it.each([
    ["the enemy's land", { territory: 'them' }],
    ["land far above the traveller's level", { levels: [30, 40] }],
  ])('goes round %s', (_, danger) => {
    const maps = IDS.map((id) => ({ ...plot(id), ...(id === 'b' ? danger : {}) }));
    const graph = graphOf(maps, [
      portal('a', 'b'),
      portal('b', 'e'),
      portal('a', 'c'),
      portal('c', 'd'),
      portal('d', 'e'),
    ]);
    expect(graph.route({ faction: 'us', level: 1, zen: 0 }, on('a'), on('e')).links).toEqual(['ac', 'cd', 'de']);
    expect(graph.route({ faction: 'them', level: 30, zen: 0 }, on('a'), on('e')).links).toEqual(['ab', 'be']);
  });
});

describe('the default world', () => {
  const content = loadPack();
  const graph = new TravelGraph(content);
  const maps = [...content.maps.values()].filter((map) => map.kind !== 'arena' && !isInstance(map));
  const factions = [...content.factions.keys()];

  function walk(map, from, to) {
    const { path } = navigatorOf(map).route(from, to, 1e6);
    return [from, ...path.toReversed().map((tile) => pointOf(map, tile))];
  }

  function secondsToWalk(map, from, to) {
    const tiles = walk(map, from, to);
    return tiles.slice(1).reduce((sum, tile, index) => sum + distance(tile, tiles[index]), 0) / TILES_PER_SECOND;
  }

  /** Walks the planned route tile by tile, and just misses every ferry. */
  function travel(traveller, start, goal, spot) {
    const { links } = graph.route(traveller, { ...start.entry, map: start.id }, { ...spot, map: goal.id });
    let [map, at, seconds] = [start, start.entry, 0];
    const territories = [];
    for (const id of links) {
      const { link, from, to } = graph.crossing(map.id, id);
      const wait = link.kind === 'ferry' ? 2 * (link.seconds + link.dockSeconds) : 0;
      seconds += secondsToWalk(map, at, from.stop) + wait + (link.seconds ?? 1);
      [map, at] = [to.map, to.stop];
      territories.push(map.territory);
    }
    return { seconds: seconds + secondsToWalk(map, at, spot), territories };
  }

  it.each(factions)('takes %s from a capital to any spot or stop in under eight minutes, with no Zen', (faction) => {
    const isFriendly = ({ territory }) => territory === faction || !factions.includes(territory);
    const starts = maps.filter((map) => map.kind === 'capital' && isFriendly(map));
    for (const goal of maps) {
      const traveller = { faction, level: goal.levels?.[0] ?? 1, zen: 0 };
      const trips = starts.flatMap((start) =>
        [...goal.spots, ...goal.stops].map((spot) => travel(traveller, start, goal, spot)),
      );
      expect(Math.max(...trips.map(({ seconds }) => seconds)), goal.id).toBeLessThan(8 * 60);
    }
  });

  it.each(factions)("never leads %s through the other faction's land", (faction) => {
    const isFriendly = ({ territory }) => territory === faction || !factions.includes(territory);
    const friendly = maps.filter(isFriendly);
    for (const [level, zen] of [
      [1, 0],
      [85, 0],
      [85, 1000],
    ]) {
      for (const [start, goal] of friendly.flatMap((start) => friendly.map((goal) => [start, goal]))) {
        const { territories } = travel({ faction, level, zen }, start, goal, goal.entry);
        expect(territories.filter((territory) => !isFriendly({ territory }))).toEqual([]);
      }
    }
  });

  it('leads from any stop to the other stops and the peaceful spots four tiles clear of every camp', () => {
    for (const map of maps.filter(({ kind }) => kind === 'wild')) {
      const goals = [...map.stops, ...map.spots.filter(({ levels }) => !levels)];
      const tiles = map.stops.flatMap((stop) => goals.flatMap((goal) => walk(map, stop, goal)));
      const brushed = map.spawns.filter((spawn) => tiles.some((tile) => distance(tile, spawn) <= spawn.radius + 5));
      expect(brushed, map.id).toEqual([]);
    }
  });
});
