import type { Chaos } from '../../sim/chaos.ts';

export const CHAOS: Chaos = {
  commands: {
    duel: (pick) => ({ type: 'duel', target: pick.entity('character') }),
    forfeit: () => ({ type: 'forfeit' }),
  },
  meeting: { begin: (target) => ({ type: 'duel', target }), steps: ['attack', 'ability'] },
};
