import type { Chaos, Picker } from '../../sim/chaos.ts';
import type { Terms } from './rules.ts';

/** Few prices, so that orders meet. */
function termsFor(pick: Picker): Omit<Terms, 'side'> {
  return { item: pick.carried(), count: pick.count(), price: pick.dice.oneOf([1, 2, 7, 40, 5000]) };
}

export const CHAOS: Chaos = {
  commands: {
    'market-sell': (pick) => ({ type: 'market-sell', ...termsFor(pick) }),
    'market-buy': (pick) => ({ type: 'market-buy', ...termsFor(pick) }),
    'market-cancel': (pick) => ({
      type: 'market-cancel',
      order: pick.either<{ id: number }>(pick.view.orders, [{ id: 1 }]).id,
    }),
    'market-look': () => ({ type: 'market-look' }),
    'market-show': (pick) => ({ type: 'market-show', item: pick.flag() ? pick.carried() : null }),
  },
  atMarket: ['market-sell', 'market-buy', 'market-sell', 'market-buy', 'market-cancel'],
};
