import type { Chaos } from '../../sim/chaos.ts';

export const CHAOS: Chaos = {
  commands: {
    gather: (pick) => ({ type: 'gather', node: pick.entity('node') }),
    craft: (pick) => ({ type: 'craft', recipe: pick.idIn('recipes') }),
    fish: () => ({ type: 'fish' }),
    learn: (pick) => ({ type: 'learn', profession: pick.idIn('professions') }),
  },
};
