import type { Chaos } from '../../sim/chaos.ts';

export const CHAOS: Chaos = {
  commands: {
    mount: () => ({ type: 'mount' }),
    land: () => ({ type: 'land' }),
  },
};
