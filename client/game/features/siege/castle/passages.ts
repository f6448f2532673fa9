import type { FittingKind } from '../../../../../src/content/schema/siege.ts';
import type { Passage } from '../../../../../src/nav/passages.ts';
import type { FittingView } from '../../../../../src/protocol/views.ts';
import type { World } from '../../../world/world.ts';

export interface CastlePassage extends Passage {
  kind: FittingKind;
}

/** The guardsmen, posterns and portals that would let the player through just now. */
export function passagesOf({ siegeRules, castle }: World): CastlePassage[] {
  return (castle.value?.passages ?? []).flatMap((key) => {
    const kind = siegeRules?.fittings[key];
    return kind?.posts.map(({ at, to }) => ({ ...at, to: to ?? null, kind })) ?? [];
  });
}

/** Its entity, once that is in view. */
export function fittingAt({ entities, siegeRules }: World, { x, y, kind }: CastlePassage): FittingView | undefined {
  return [...entities.values()]
    .filter((each) => each.kind === 'fitting')
    .find((each) => each.x === x && each.y === y && siegeRules?.fittings[each.fitting] === kind);
}
