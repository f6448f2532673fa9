import type { Chaos } from '../../sim/chaos.ts';

export const CHAOS: Chaos = {
  commands: {
    'mail-send': (pick) => ({
      type: 'mail-send',
      ...pick.someone(pick.flag() ? undefined : pick.engine.residents()),
      text: pick.dice.oneOf(['', '', 'For you.']),
      ...pick.goods(),
    }),
    'mail-take': (pick) => ({ type: 'mail-take', letter: pick.flag() ? null : (pick.view.mail[0]?.id ?? 1) }),
    'mail-list': () => ({ type: 'mail-list' }),
  },
  atMarket: ['mail-send', 'mail-take'],
};
