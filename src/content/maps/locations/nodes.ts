import { type Point, within } from '../../../kernel/geometry.ts';
import { pick } from '../../../kernel/random.ts';
import { type ResourceNode, SAFE } from '../../world-map.ts';
import { type Canvas, FREE, WAY } from '../canvas.ts';
import { MapError } from '../map-error.ts';
import type { Reach } from '../reach.ts';
import { square } from '../shapes.ts';
import type { Location } from './location.ts';

const NODE_SPACING = 5;
/** Beyond a camp or lair, so that gathering is seldom interrupted. */
const MONSTER_MARGIN = 6;
const ATTEMPTS = 500;

export function placeNodes(
  canvas: Canvas,
  resources: Record<string, number>,
  locations: readonly Location[],
  reach: Reach,
): ResourceNode[] {
  const haunts = locations.flatMap(({ spawns = [], spots = [] }) => [
    ...spawns,
    ...spots.filter(({ kind }) => kind === 'lair'),
  ]);
  const nodes: ResourceNode[] = [];
  const suits = (tile: Point): boolean =>
    reach(tile) &&
    !canvas.has(tile, SAFE) &&
    square(tile, 3).every((near) => canvas.available(near, FREE)) &&
    !haunts.some((haunt) => within(haunt, tile, haunt.radius + MONSTER_MARGIN)) &&
    !nodes.some((node) => within(node, tile, NODE_SPACING));
  const findTile = (): Point | undefined => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const tile = pick(canvas.random, canvas.tiles);
      if (tile && suits(tile)) return tile;
    }
    return undefined;
  };
  for (const [resource, count] of Object.entries(resources)) {
    for (let placed = 0; placed < count; placed++) {
      const tile = findTile();
      if (!tile)
        throw new MapError(['resources', resource], `there is open land for only ${placed} of its ${count} nodes`);
      nodes.push({ resource, ...tile });
      // The tiles toward the camera stay open too, so that no tree hides it.
      canvas.claim(square({ x: tile.x + 1, y: tile.y + 1 }, 4), WAY);
    }
  }
  return nodes;
}
