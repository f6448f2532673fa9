import { distance, type Point } from '../../../src/kernel/geometry.ts';
import { isUsable } from '../control/dealings.ts';
import { isFighter, isFoe } from '../world/world.ts';
import type { Actor } from './actor.ts';
import { boxOf, contains } from './paint.ts';
import { covers } from './silhouette.ts';

/** A click this near to someone's middle counts, though it falls between their legs. */
const SLACK = 20;

/** Who is under a point in the world's pixels. Loot, enemies and traders come before bystanders. */
export function actorAt(actors: Actor[], point: Point): Actor | undefined {
  const isHit = ({ exhibit, feet, chest, view }: Actor): boolean => {
    if (!exhibit) return false;
    if (view.kind === 'monster' && view.life !== 'alive')
      return view.lootable && contains(boxOf(exhibit.body, feet.x, feet.y), point.x, point.y);
    return distance(chest, point) < SLACK || covers(exhibit.body, feet, point);
  };
  const rank = ({ view, chest }: Actor): number => {
    const matters = isFoe(view) || (isUsable(view) && view.kind !== 'ferry');
    return distance(chest, point) + (matters ? 0 : isFighter(view) ? 100 : 1000);
  };
  return actors.filter(isHit).sort((a, b) => rank(a) - rank(b))[0];
}
