import type { Siege } from '../../../../../src/content/schema/siege.ts';
import { footprintOf } from '../../../../../src/features/siege/rules/works.ts';
import type { Area } from '../../../../../src/kernel/geometry.ts';
import type { EntityView } from '../../../../../src/protocol/views.ts';
import type { World } from '../../../world/world.ts';

/** Whatever has become of their gates. */
export function gatewaysOf(siege: Siege | null, map: string): Area[] {
  return siege?.map === map ? siege.gate.posts.map((post) => footprintOf(siege, 'gate', post)) : [];
}

export function structureFootprint({ siegeRules }: World, entity: EntityView): Area | null {
  if (!siegeRules || entity.kind !== 'structure' || entity.structure === 'lifeStone') return null;
  return footprintOf(siegeRules, entity.structure, entity);
}

/** The gates that are shut. */
export function barriersOf(world: World): Area[] {
  const { siegeRules: siege, map } = world;
  if (siege?.map !== map.value.id) return [];
  return (world.board('castle')?.structures ?? []).flatMap(({ kind, number, alive, open }) => {
    const post = siege[kind].posts[number - 1];
    return post && siege[kind].behaviour === 'barrier' && alive && !open ? [footprintOf(siege, kind, post)] : [];
  });
}
