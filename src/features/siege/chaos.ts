import type { WorkKind } from '../../content/schema/siege.ts';
import { UPGRADES, WORKS } from '../../content/schema/siege.ts';
import type { Chaos, Picker } from '../../sim/chaos.ts';
import { BATTLE_ORDERS, PLANS } from './protocol/army.ts';
import { TAXES } from './protocol/castle.ts';
import { ATTACKING_SIDES, SIDES } from './protocol/sides.ts';

function anyWork({ dice }: Picker): { kind: WorkKind; number: number } {
  return { kind: dice.oneOf(WORKS), number: dice.between(0, 6) };
}

export const CHAOS: Chaos = {
  commands: {
    'siege-register': () => ({ type: 'siege-register' }),
    'siege-withdraw': () => ({ type: 'siege-withdraw' }),
    'siege-mark': () => ({ type: 'siege-mark' }),
    'siege-enlist': (pick) => ({ type: 'siege-enlist', side: pick.dice.oneOf([...SIDES, null]) }),
    'siege-order': (pick) => ({
      type: 'siege-order',
      order: pick.dice.oneOf([...BATTLE_ORDERS, null]),
      ...pick.tile(),
      ...(pick.flag() && { squad: pick.dice.between(1, 4) }),
    }),
    'siege-plan': (pick) => ({ type: 'siege-plan', plan: pick.dice.oneOf(PLANS) }),
    'siege-truce': (pick) => ({ type: 'siege-truce', side: pick.dice.oneOf(ATTACKING_SIDES), keep: pick.flag() }),
    lever: () => ({ type: 'lever' }),
    operate: (pick) => ({ type: 'operate', target: pick.entity('fitting') }),
    fire: (pick) => ({ type: 'fire', target: pick.dice.between(0, 4) }),
    'castle-upgrade': (pick) => ({ type: 'castle-upgrade', ...anyWork(pick), upgrade: pick.dice.oneOf(UPGRADES) }),
    'castle-buy': (pick) => ({ type: 'castle-buy', ...anyWork(pick) }),
    'castle-repair': (pick) => ({ type: 'castle-repair', ...anyWork(pick) }),
    'castle-list': (pick) => ({ type: 'castle-list', kind: pick.dice.oneOf(WORKS) }),
    'castle-tax': (pick) => ({
      type: 'castle-tax',
      tax: pick.dice.oneOf(TAXES),
      value: pick.dice.oneOf([-1, 0, 1, 3, 10_000]),
    }),
    'castle-hunt': (pick) => ({ type: 'castle-hunt', open: pick.flag() }),
    'castle-withdraw': (pick) => ({ type: 'castle-withdraw', zen: pick.view.siege?.treasury ?? 1 }),
  },
};
