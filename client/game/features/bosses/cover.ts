// The boulders that fall for `hide`, and the ground that they shelter.

import type { HazardView } from '../../../../src/features/bosses/protocol.ts';
import { isSheltered } from '../../../../src/features/bosses/rules.ts';
import { cached } from '../../../../src/kernel/cached.ts';
import { type Point, within } from '../../../../src/kernel/geometry.ts';
import { isOpen } from '../../../../src/nav/grid.ts';
import { TILE_WIDTH, tileToPixel } from '../../../art/projection.ts';
import type { Subject } from '../../../art/subjects.ts';
import type { Actor } from '../../scene/actors/actor.ts';
import type { Brushes } from '../../scene/drawing/brush.ts';
import { covers } from '../../scene/drawing/silhouette.ts';
import type { TextureCache } from '../../scene/drawing/texture-cache.ts';
import { circleOf, RED } from '../../scene/effects/circles.ts';
import type { Drawable } from '../../scene/scenery.ts';
import type { World } from '../../world/world.ts';
import type { Sighting } from './sighting.ts';

export const SAFE = '#58e0a0';
/** Cover is shown this far from the boss. */
const SHOWN_TILES = 11;
/** They fall from this many pixels, in this share of the warning. */
const FALL = { height: 420, share: 0.08 };
const SEE_THROUGH = 0.45;

const shelters = new WeakMap<HazardView, Point[]>();

/** By the server's own rule, tile by tile, so that walls count too. */
function shelteredTiles({ map }: World, hazard: HazardView): Point[] {
  return cached(shelters, hazard, () => {
    const span = Array.from({ length: 2 * SHOWN_TILES + 1 }, (_, index) => index - SHOWN_TILES);
    return span
      .flatMap((dx) => span.map((dy) => ({ x: hazard.x + dx, y: hazard.y + dy })))
      .filter((tile) => within(hazard, tile, SHOWN_TILES) && isOpen(map.value, tile.x, tile.y))
      .filter((tile) => isSheltered(map.value, hazard, tile));
  });
}

export function drawCover({ floor, light }: Brushes, { world, hazard, circle, filled }: Sighting): void {
  const { centre, radius } = circleOf(circle.centre, SHOWN_TILES + 2);
  floor.dab('disc', centre, radius, RED, 0.25 + filled * 0.3, 0.5);
  light.dab('shell', centre, radius * filled, RED, 0.35, 0.5);
  for (const { x, y } of shelteredTiles(world, hazard))
    floor.dab('diamond', tileToPixel(x, y), TILE_WIDTH / 2 - 2, SAFE, 0.7, 0.5);
}

export function bouldersOf({ world, hazard, filled }: Sighting, textures: TextureCache, seen: Actor[]): Drawable[] {
  const { theme } = world.map.value;
  const crag: Subject = { kind: 'prop', prop: 'crag', variant: 1, turned: false, theme, owner: SAFE, neighbours: 0 };
  const graphic = hazard.boulders.length > 0 && textures.get(crag, 'now');
  if (!graphic) return [];
  const sink = -Math.round(FALL.height * Math.max(0, 1 - (filled / FALL.share) ** 2));
  return hazard.boulders.map(({ x, y }) => {
    const pixel = tileToPixel(x, y);
    const hides = seen.some(({ tile, chest }) => tile.x + tile.y <= x + y && covers(graphic.body, pixel, chest));
    return { graphic, pixel, depth: x + y, alpha: hides ? SEE_THROUGH : 1, sink };
  });
}
