import type { LocalMapExtras } from '../../../feature.ts';
import type { Game } from '../../../game.ts';
import { operateMachine } from '../castle/operating.ts';
import { ARMY_TEXT, SIEGE_TEXT } from '../text/text.ts';

/** The machines and the legend, on the castle's map. */
export function castleMapExtras(game: Game): LocalMapExtras | null {
  const { world, movement } = game;
  const [rules, castle] = [world.siegeRules, world.board('castle')];
  if (!rules || !castle) return null;
  return {
    destinations: castle.machines.map((machine) => ({
      at: machine,
      name: `${rules.fittings[machine.kind]?.name} ${machine.number}`,
      note: machine.operator?.name ?? SIEGE_TEXT.battle.free,
      go: () => (machine.available ? operateMachine(game, machine) : movement.goTo(machine)),
    })),
    marks: [...rules.gate.posts, ...rules.statue.posts, ...castle.machines],
    legend: castle.army ? `${SIEGE_TEXT.legend} ${ARMY_TEXT.legend}` : SIEGE_TEXT.legend,
  };
}
