// Which parts of a map suit an intent. Planners choose maps by this, and pilots choose spots.

import type { Content } from '../../content/content.ts';
import type { BuiltInIntent, Intent } from '../../content/schema/bots.ts';
import { isBuiltInIntent } from '../../content/schema/bots.ts';
import type { Resource } from '../../content/schema/items.ts';
import type { Spot, SpotKind, WorldMap } from '../../content/world-map.ts';
import { cached } from '../../kernel/cached.ts';
import { type Point, within } from '../../kernel/geometry.ts';

/** A bot takes on monsters up to this many levels above it. */
export const DARING = 2;
/** And does not go looking for those this far below. */
const BORING = 9;
/** Monsters this far outside their camp's edge would notice someone. */
const CAMP_MARGIN = 4;

const SPOT_KINDS_FOR: Record<BuiltInIntent, readonly SpotKind[]> = {
  rest: ['inn', 'campfire'],
  leisure: ['sight', 'fishing'],
  social: ['square', 'tavern'],
  adventure: ['hunting'],
  profession: ['workshop'],
  economy: ['market'],
  training: ['dummies'],
  pvp: ['patrol'],
  groupformation: ['square'],
  instance: [],
  raid: [],
  siege: [],
};

/** From 0, for a spot that is too hard or too dull at this level. */
export function fitOf(spot: Spot, level: number): number {
  if (!spot.levels) return 1;
  const [lowest, highest] = spot.levels;
  if (highest > level + DARING) return 0;
  return Math.max(0, BORING - Math.max(0, level - (lowest + highest) / 2));
}

function spotKindsFor({ plugins }: Content, map: WorldMap, intent: Intent): readonly SpotKind[] {
  if (isBuiltInIntent(intent)) return SPOT_KINDS_FOR[intent];
  const added = plugins.flatMap(({ intents }) => intents).find(({ id }) => id === intent);
  return added && (added.maps?.includes(map.id) ?? true) ? added.spots : [];
}

export function spotsFor(content: Content, map: WorldMap, intent: Intent, level: number): Spot[] {
  const kinds = spotKindsFor(content, map, intent);
  return map.spots.filter((spot) => kinds.includes(spot.kind) && fitOf(spot, level) > 0);
}

const dangers = new WeakMap<Point, number>();

/** The level of the strongest camp beside a fixed point of the map, or 0. */
function dangerAt(map: WorldMap, point: Point): number {
  return cached(dangers, point, () => {
    const camps = map.spawns.filter((spawn) => within(spawn, point, spawn.radius + CAMP_MARGIN));
    return Math.max(0, ...camps.map(({ levels }) => levels[1]));
  });
}

export function mayHarvest(
  map: WorldMap,
  node: Point,
  resource: Resource,
  worker: { level: number; profession: string },
): boolean {
  return (
    resource.profession === worker.profession &&
    resource.level <= worker.level &&
    dangerAt(map, node) <= worker.level + DARING
  );
}
