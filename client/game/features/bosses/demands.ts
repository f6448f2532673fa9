// Which hazard the player should mind, and whether they are doing what it asks.
import type { HazardView } from '../../../../src/features/bosses/protocol.ts';
import { isSheltered } from '../../../../src/features/bosses/rules.ts';
import { within } from '../../../../src/kernel/geometry.ts';
import type { World } from '../../world/world.ts';

export interface Demand {
  hazard: HazardView;
  isBearer: boolean;
  isMet: boolean;
}

export function countInside({ entities }: World, hazard: HazardView): number {
  return [...entities.values()].filter(
    (entity) => entity.kind === 'character' && entity.life === 'alive' && within(entity, hazard, hazard.radius),
  ).length;
}

function meets(world: World, hazard: HazardView): boolean {
  const [me, { hazards, attacking }] = [world.me.value, world.self.value];
  const isInside = within(me, hazard, hazard.radius);
  switch (hazard.kind) {
    case 'spread':
      return hazard.bearer === me.id ? countInside(world, hazard) <= 1 : !isInside;
    case 'stack':
      return hazard.bearer === me.id ? countInside(world, hazard) > 1 : isInside;
    case 'soak':
      return (
        hazards.some((other) => other.kind === 'soak' && within(me, other, other.radius)) ||
        countInside(world, hazard) >= hazard.needs
      );
    case 'close-in':
      return isInside;
    case 'run-out':
    case 'pool':
      return !isInside;
    case 'hide':
      return isSheltered(world.map.value, hazard, me);
    case 'hold-fire':
      return !attacking || me.target !== hazard.boss;
    default:
      return false;
  }
}

/** These go on beside other hazards, and are for a few to answer. */
const LINGERING: readonly HazardView['kind'][] = ['swap', 'dispel', 'purge'];

/** The lowest comes first: what will hurt the player, then what it must keep up, then what others must see to. */
function rankOf({ hazard, isBearer, isMet }: Demand): number {
  if (LINGERING.includes(hazard.kind)) return isBearer ? 4 : 5;
  return (isMet ? 2 : 0) + (isBearer ? 0 : 1);
}

export function chiefDemandOf(world: World): Demand | undefined {
  const me = world.me.value;
  if (me.life !== 'alive') return undefined;
  const isOldPool = ({ hazard, isMet }: Demand): boolean =>
    hazard.kind === 'pool' && isMet && world.tick.value >= hazard.strikes;
  return world.self.value.hazards
    .map((hazard) => ({ hazard, isBearer: hazard.bearer === me.id, isMet: meets(world, hazard) }))
    .filter((demand) => !isOldPool(demand))
    .sort((a, b) => rankOf(a) - rankOf(b))[0];
}
