import { isInstance } from '../../content/world-map.ts';
import { hourOf } from '../../kernel/time.ts';
import type { Chaos, Picker } from '../../sim/chaos.ts';
import { CIRCLES } from './protocol.ts';

const someOuting = (pick: Picker): number | null =>
  pick.flag() ? (pick.dice.any(pick.view.appointments)?.id ?? 1) : null;

export const CHAOS: Chaos = {
  commands: {
    'outing-plan': ({ engine, dice, view }) => ({
      type: 'outing-plan',
      map: dice.oneOf(
        [...engine.content.maps.values()]
          .filter((map) => isInstance(map) || dice.chance(0.1))
          .map(({ id }) => id)
          .concat(view.map),
      ),
      hour: (hourOf(engine.clock) + dice.oneOf([1, 1, 2, 12])) % 24,
      meeting: null,
    }),
    'outing-ask': (pick) => ({
      type: 'outing-ask',
      ...pick.someone(pick.engine.residents()),
      outing: someOuting(pick),
    }),
    'outing-open': (pick) => ({ type: 'outing-open', to: pick.dice.oneOf(CIRCLES), outing: someOuting(pick) }),
    'outing-answer': (pick) => ({ type: 'outing-answer', accept: pick.flag(), reason: null, outing: someOuting(pick) }),
    'outing-cancel': (pick) => ({ type: 'outing-cancel', outing: someOuting(pick) }),
    'outing-list': () => ({ type: 'outing-list' }),
  },
};
