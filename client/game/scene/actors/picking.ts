import { distance, type Point } from '../../../../src/kernel/geometry.ts';
import { isUsable } from '../../actions/interaction.ts';
import { isFighter, isFoe } from '../../world/world.ts';
import { boxOf, contains } from '../drawing/box.ts';
import type { Actor } from './actor.ts';

/** A click this near to someone's middle counts, though it falls between their legs. */
const SLACK = 20;
/** The rank of a castle's parts, which are too large to be ranked by how near their middle is. */
const BEHIND_FOES = 90;

/** Who is under a point in the world's pixels. Loot, enemies and traders come before bystanders. */
export function actorAt(actors: Actor[], point: Point): Actor | undefined {
  const isHit = (actor: Actor): boolean => {
    const { graphic, feet, chest, view } = actor;
    if (!graphic) return false;
    // Ruins and open gateways are there to be walked through.
    if (view.kind === 'structure') return view.life === 'alive' && actor.covers(point);
    if (view.kind === 'monster' && view.life !== 'alive')
      return view.lootable && contains(boxOf(graphic.body, feet.x, feet.y), point.x, point.y);
    return distance(chest, point) < SLACK || actor.covers(point);
  };
  const rank = ({ view, chest }: Actor): number => {
    if (view.kind === 'structure') return isFoe(view) ? BEHIND_FOES : 2000;
    if (view.kind === 'fitting') return BEHIND_FOES - 1;
    const matters = isFoe(view) || (isUsable(view) && view.kind !== 'ferry');
    return distance(chest, point) + (matters ? 0 : isFighter(view) ? 100 : 1000);
  };
  return actors.filter(isHit).sort((a, b) => rank(a) - rank(b))[0];
}
