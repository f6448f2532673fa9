// What a seasoned player knows of the world: where things are, and what suits a level.

import type { Content } from '../../content/content.ts';
import { entryOf, postsOn } from '../../content/content.ts';
import type { LineKey } from '../../content/line-keys.ts';
import type { MonsterKind, Npc } from '../../content/schema/creatures.ts';
import type { Item } from '../../content/schema/items.ts';
import type { Amenity } from '../../content/schema/talk.ts';
import type { Spot, WorldMap } from '../../content/world-map.ts';
import type { Point } from '../../kernel/geometry.ts';
import { nearest } from '../../kernel/geometry.ts';
import type { Route, Whereabouts } from '../../nav/travel-graph.ts';
import { travelGraphOf } from '../../nav/travel-graph.ts';
import { stockOf } from '../../rules/prices.ts';
import { fitOf } from '../../sim/bots/places.ts';

export interface Asker extends Whereabouts {
  faction: string;
  level: number;
}

/** Somewhere that a thing is to be had, and how to say so. */
export interface Finding extends Point {
  map: WorldMap;
  key: LineKey;
  values: Record<string, string | number>;
}

export function landmarkAt(map: WorldMap, point: Point): string {
  return nearest(point, map.spots)?.name ?? map.name;
}

export function routeFor(
  content: Content,
  asker: Asker,
  { map, x, y }: Pick<Finding, 'map' | 'x' | 'y'>,
): Route | null {
  return travelGraphOf(content).route({ ...asker, zen: 0 }, asker, { map: map.id, x, y });
}

/** The one that the asker gets to soonest, on foot. */
export function nearestFinding(content: Content, asker: Asker, findings: readonly Finding[]): Finding | undefined {
  const maps = [...new Set(findings.map(({ map }) => map))];
  const timed = maps.flatMap((map) => {
    const finding = nearest(
      map.id === asker.map ? asker : map.entry,
      findings.filter((each) => each.map === map),
    );
    const route = finding && routeFor(content, asker, finding);
    return finding && route ? { finding, seconds: route.seconds } : [];
  });
  return timed.sort((a, b) => a.seconds - b.seconds)[0]?.finding ?? findings[0];
}

function everywhere(content: Content, find: (map: WorldMap) => (Point & Pick<Finding, 'key' | 'values'>)[]): Finding[] {
  return [...content.maps.values()].flatMap((map) =>
    find(map).map(({ x, y, key, values }) => ({ map, x, y, key, values })),
  );
}

export function npcFindings(
  content: Content,
  suits: (npc: Npc) => boolean,
  key: LineKey = 'answer.tell.where.npc',
  values = {},
): Finding[] {
  return everywhere(content, (map) =>
    postsOn(content, map).flatMap((post) => {
      const npc = entryOf(content.npcs, post.npc);
      return suits(npc) ? { ...post, key, values: { ...values, npc: npc.name } } : [];
    }),
  );
}

export function monsterFindings(
  content: Content,
  suits: (kind: MonsterKind) => boolean,
  key: LineKey = 'answer.tell.where.monster',
  values = {},
): Finding[] {
  return everywhere(content, ({ spawns }) =>
    spawns.flatMap((spawn) => {
      const kind = entryOf(content.monsters, spawn.monster);
      return suits(kind) ? { ...spawn, key, values: { ...values, monster: kind.name, level: spawn.levels[0] } } : [];
    }),
  );
}

export function spotFindings(
  content: Content,
  suits: (spot: Spot, map: WorldMap) => boolean,
  key: LineKey = 'answer.tell.where.spot',
  values = {},
): Finding[] {
  return everywhere(content, (map) => map.spots.flatMap((spot) => (suits(spot, map) ? { ...spot, key, values } : [])));
}

export function isSoldBy(content: Content, npc: Npc, item: Item): boolean {
  const buyer =
    item.kind === 'gear'
      ? { level: item.level, class: item.classes[0] ?? content.staging.class }
      : { level: 1, class: content.staging.class };
  return stockOf(content, npc, buyer).includes(item);
}

/** The surest source that it has: a vendor, a node, the water, a monster, or a craft. */
export function itemFindings(content: Content, item: Item): Finding[] {
  const values = { item: item.name };
  const recipe = [...content.recipes.values()].find(({ makes }) => makes === item.id);
  const sources = [
    () => npcFindings(content, (npc) => isSoldBy(content, npc, item), 'answer.tell.where.vendor', values),
    () =>
      everywhere(content, ({ nodes }) =>
        nodes.flatMap((node) =>
          entryOf(content.resources, node.resource).item === item.id
            ? { ...node, key: 'answer.tell.where.node' as const, values }
            : [],
        ),
      ),
    () =>
      spotFindings(
        content,
        ({ kind }) => kind === 'fishing' && content.fishing.some((drop) => drop.item === item.id),
        'answer.tell.where.catch',
        values,
      ),
    () =>
      monsterFindings(
        content,
        ({ drops }) => drops.some((drop) => drop.item === item.id),
        'answer.tell.where.drop',
        values,
      ),
    () =>
      recipe
        ? spotFindings(content, ({ kind }) => kind === 'workshop', 'answer.tell.where.craft', {
            ...values,
            profession: entryOf(content.professions, recipe.profession).name,
          })
        : [],
  ];
  return sources.reduce<Finding[]>((found, source) => (found.length > 0 ? found : source()), []);
}

export function amenityFindings(content: Content, amenity: Exclude<Amenity, 'dungeon' | 'capital'>): Finding[] {
  if (amenity === 'vendor') return npcFindings(content, ({ vendor }) => vendor !== null);
  if (amenity === 'repairs') return npcFindings(content, ({ vendor }) => vendor?.repairs === true);
  if (amenity === 'gear') return npcFindings(content, ({ vendor }) => vendor?.outfits === true);
  return spotFindings(content, ({ kind }) => kind === amenity);
}

function isOpenTo({ factions }: Content, { territory }: WorldMap, faction: string): boolean {
  return territory === faction || !factions.has(territory);
}

export interface HuntingGround {
  map: WorldMap;
  spot: Spot;
  monster: MonsterKind;
}

/** Those that suit the level best. */
export function huntingGroundsFor(content: Content, faction: string, level: number): HuntingGround[] {
  const grounds = [...content.maps.values()]
    .filter((map) => map.kind === 'wild' && isOpenTo(content, map, faction))
    .flatMap((map) =>
      map.spots.flatMap((spot) =>
        spot.kind === 'hunting' && (spot.levels?.[0] ?? 0) <= level && fitOf(spot, level) > 0 ? { map, spot } : [],
      ),
    );
  const best = Math.max(...grounds.map(({ spot }) => fitOf(spot, level)));
  return grounds.flatMap(({ map, spot }) => {
    const spawn = fitOf(spot, level) >= best - 1 && nearest(spot, map.spawns);
    return spawn ? { map, spot, monster: entryOf(content.monsters, spawn.monster) } : [];
  });
}

/** The hardest come first. */
export function dungeonsFor({ maps }: Content, level: number): WorldMap[] {
  return [...maps.values()]
    .filter(({ kind, levels }) => kind === 'dungeon' && levels && levels[0] <= level && level <= levels[1])
    .sort((a, b) => (b.levels?.[0] ?? 0) - (a.levels?.[0] ?? 0));
}
