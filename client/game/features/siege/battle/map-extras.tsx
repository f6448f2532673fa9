import { useState } from 'preact/hooks';
import type { BattleOrder } from '../../../../../src/features/siege/protocol.ts';
import type { Point } from '../../../../../src/kernel/geometry.ts';
import { clamp } from '../../../../../src/kernel/geometry.ts';
import type { LocalMapExtras } from '../../../feature.ts';
import type { Game } from '../../../game.ts';
import { operateMachine } from '../castle/operating.ts';
import { SIEGE_TEXT } from '../text/text.ts';
import { CommandBar } from './command-bar.tsx';
/** The machines, and a commander's buttons, on the castle's map. */
export function useCastleMap(game: Game): LocalMapExtras | null {
  const { world, commands, movement } = game;
  const [picked, setPicked] = useState<BattleOrder['order'] | null>(null);
  const [rules, castle] = [world.siegeRules, world.board('castle')];
  if (!rules || !castle) return null;
  const { width, height } = world.map.value;
  const order = castle.sightings ? picked : null;
  const giveOrder = ({ x, y }: Point): void => {
    void commands.send({ type: 'siege-order', order, x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) });
    setPicked(null);
  };
  return {
    destinations: castle.machines.map((machine) => ({
      at: machine,
      name: `${rules.fittings[machine.kind]?.name} ${machine.number}`,
      note: machine.operator?.name ?? SIEGE_TEXT.battle.free,
      go: () => (machine.available ? operateMachine(game, machine) : movement.goTo(machine)),
    })),
    marks: [...rules.gate.posts, ...rules.statue.posts, ...castle.machines],
    overlay: castle.sightings && (
      <CommandBar commands={commands} standing={castle.order} picked={order} onPick={setPicked} />
    ),
    legend: SIEGE_TEXT.command.legend,
    click: order && { hint: SIEGE_TEXT.command.point(SIEGE_TEXT.orders[order]), act: giveOrder },
  };
}
