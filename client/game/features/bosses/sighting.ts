import type { HazardView } from '../../../../src/features/bosses/protocol.ts';
import { clamp } from '../../../../src/kernel/geometry.ts';
import { tileToPixel } from '../../../art/projection.ts';
import type { Actor } from '../../scene/actors/actor.ts';
import { type Circle, circleOf } from '../../scene/effects/circles.ts';
import type { World } from '../../world/world.ts';

/** A hazard as it is to be drawn at one moment. */
export interface Sighting {
  world: World;
  hazard: HazardView;
  /** Round its bearer as that is drawn, which is not quite where the server has it. */
  circle: Circle;
  boss: Actor | undefined;
  bearer: Actor | undefined;
  /** From 0 at its start to 1 when it strikes. */
  filled: number;
  seconds: number;
}

/** `tick` may lie between two. */
export function sightingOf(
  world: World,
  hazard: HazardView,
  actors: readonly Actor[],
  tick: number,
  now: number,
): Sighting {
  const [boss, bearer] = [hazard.boss, hazard.bearer].map((id) => actors.find(({ view }) => view.id === id));
  const circle = circleOf(bearer?.feet ?? tileToPixel(hazard.x, hazard.y), hazard.radius);
  const filled = clamp((tick - hazard.starts) / Math.max(1, hazard.strikes - hazard.starts), 0, 1);
  return { world, hazard, circle, boss, bearer, filled, seconds: now / 1000 };
}
