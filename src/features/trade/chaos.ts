import type { Chaos } from '../../sim/chaos.ts';

export const CHAOS: Chaos = {
  commands: {
    barter: (pick) => ({ type: 'barter', target: pick.view.self.barter?.partner ?? pick.entity('character') }),
    'barter-offer': (pick) => ({ type: 'barter-offer', ...pick.goods() }),
    'barter-agree': (pick) => ({ type: 'barter-agree', round: pick.view.self.barter?.round ?? 0 }),
    'barter-cancel': () => ({ type: 'barter-cancel' }),
  },
  meeting: { begin: (target) => ({ type: 'barter', target }), steps: ['barter-offer', 'barter-agree'] },
};
