import type { Chaos } from '../../sim/chaos.ts';

export const CHAOS: Chaos = {
  commands: {
    travel: (pick) => ({ type: 'travel', link: pick.idIn('links') }),
    home: () => ({ type: 'home' }),
  },
};
