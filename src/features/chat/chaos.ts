import type { Chaos } from '../../sim/chaos.ts';
import { CHANNELS } from './protocol.ts';

export const CHAOS: Chaos = {
  commands: {
    chat: (pick) => ({ type: 'chat', channel: pick.dice.oneOf(CHANNELS), to: pick.someone().name, say: 'Hello.' }),
  },
};
