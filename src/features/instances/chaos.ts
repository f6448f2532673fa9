import { GRADES } from '../../content/schema/instances.ts';
import { isInstance } from '../../content/world-map.ts';
import type { CommandOf } from '../../protocol/commands.ts';
import type { Chaos, Picker } from '../../sim/chaos.ts';

function queue(pick: Picker): CommandOf<'queue'> {
  const maps = [...pick.engine.content.maps.values()].filter(isInstance).map(({ id }) => id);
  return { type: 'queue', wish: pick.dice.oneOf([null, 'raid', pick.dice.oneOf(maps)]), flexible: !pick.flag() };
}

export const CHAOS: Chaos = {
  commands: {
    bruise: (pick) => ({ type: 'bruise', share: pick.dice.between(0, 10) / 10 }),
    difficulty: (pick) => ({
      type: 'difficulty',
      grade: pick.dice.oneOf(GRADES),
      players: pick.dice.oneOf([1, 5, 10, 25, 40]),
    }),
    queue,
    unqueue: () => ({ type: 'unqueue' }),
    exit: () => ({ type: 'exit' }),
  },
};
