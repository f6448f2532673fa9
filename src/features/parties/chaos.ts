import type { Chaos, Picker } from '../../sim/chaos.ts';
import { ORDERS } from './protocol.ts';

const companion = (pick: Picker): { name: string } => pick.someone(pick.view.self.party?.members ?? []);

export const CHAOS: Chaos = {
  commands: {
    invite: (pick) => ({ type: 'invite', ...pick.someone(pick.engine.residents()) }),
    join: (pick) => ({ type: 'join', ...pick.someone(pick.engine.residents()) }),
    accept: () => ({ type: 'accept', offer: null }),
    decline: () => ({ type: 'decline', offer: null }),
    leave: () => ({ type: 'leave' }),
    kick: (pick) => ({ type: 'kick', ...companion(pick) }),
    promote: (pick) => ({ type: 'promote', ...companion(pick) }),
    'take-lead': () => ({ type: 'take-lead' }),
    order: (pick) => ({ type: 'order', order: pick.dice.oneOf(ORDERS) }),
    open: (pick) => ({ type: 'open', open: pick.flag() }),
    destination: (pick) => ({
      type: 'destination',
      map: pick.flag() ? pick.dice.oneOf([...pick.engine.content.maps.keys()]) : null,
    }),
    afk: () => ({ type: 'afk' }),
  },
};
