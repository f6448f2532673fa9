import type { Chaos } from '../../sim/chaos.ts';

export const CHAOS: Chaos = {
  commands: {
    befriend: (pick) => ({ type: 'befriend', ...pick.someone(), on: pick.flag() }),
    ignore: (pick) => ({ type: 'ignore', ...pick.someone(), on: !pick.flag() }),
  },
};
