import type { Point } from '../../../../../src/kernel/geometry.ts';
import type { Command } from '../../../../../src/protocol/commands.ts';
import type { Shortcut } from '../../../movement/movement.ts';
import type { World } from '../../../world/world.ts';

/** Null until its entity is in view. */
function operateAt({ entities }: World, key: string, { x, y }: Point): Command | null {
  const fitting = [...entities.values()].find(
    (each) => each.kind === 'fitting' && each.fitting === key && each.x === x && each.y === y,
  );
  return fitting ? { type: 'operate', target: fitting.id } : null;
}

/** The guardsmen, posterns and portals that would let the player through just now. */
export function passagesOf(world: World): Shortcut[] {
  return (world.board('castle')?.passages ?? []).flatMap((key) => {
    const kind = world.siegeRules?.fittings[key];
    return (
      kind?.posts.map(({ at, to }) => ({
        ...at,
        to: to ?? null,
        command: () => (kind.walkIn ? null : operateAt(world, key, at)),
      })) ?? []
    );
  });
}
