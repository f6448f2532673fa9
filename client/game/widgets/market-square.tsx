import type { JSX } from 'preact';
import { nearest } from '../../../src/kernel/geometry.ts';
import { isAtMarket, marketSquaresOf } from '../../../src/rules/market-square.ts';
import type { Game } from '../game.ts';
import { TEXT } from '../text/text.ts';
import type { World } from '../world/world.ts';

export function standsAtMarket(world: World): boolean {
  return isAtMarket(world.map.value, world.me.value);
}

/** For a window whose buttons work only at a market square. */
export function WayToMarket({ world, movement }: Pick<Game, 'world' | 'movement'>): JSX.Element | null {
  if (standsAtMarket(world)) return null;
  const square = nearest(world.me.value, marketSquaresOf(world.map.value));
  return (
    <p class="spread dim">
      {square ? TEXT.marketSquare.near : TEXT.marketSquare.far}
      {square && (
        <button type="button" onClick={() => movement.goTo(square)}>
          {TEXT.marketSquare.go}
        </button>
      )}
    </p>
  );
}
