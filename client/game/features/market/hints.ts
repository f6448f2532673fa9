import { marketSquaresOf } from '../../../../src/rules/market-square.ts';
import type { Hint } from '../../hints/hint.ts';
import { plainText, showMe } from '../../hints/hint.ts';
import { MARKET_TEXT } from './text.ts';

/** It waits until the player is on a map with a market, where the window can lead to it. */
export const MARKET_HINT: Hint = {
  id: 'market',
  order: 45.5,
  unnumbered: true,
  text: plainText(MARKET_TEXT.hint),
  applies: ({ map }) => marketSquaresOf(map.value).length > 0,
  isDone: ({ windows }, _events, isShown) => isShown && windows.isOpen('market'),
  help: showMe(({ windows }) => windows.open('market')),
};
