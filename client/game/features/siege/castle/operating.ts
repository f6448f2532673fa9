import type { WorkRecord } from '../../../../../src/features/siege/protocol/castle.ts';
import type { MachineView } from '../../../../../src/features/siege/protocol/views.ts';
import type { Point } from '../../../../../src/kernel/geometry.ts';
import { nearest, within, withinSquare } from '../../../../../src/kernel/geometry.ts';
import type { FittingView } from '../../../../../src/protocol/views.ts';
import type { Clickable } from '../../../actions/interaction.ts';
import type { Game } from '../../../game.ts';
import { isFoe, type World } from '../../../world/world.ts';

/** Passages of one kind that are this near are the two ends of one. */
const WALL_TILES = 4;

/** The door that is easiest to click may be the one beyond the wall. */
function nearEndOf({ entities, me }: World, passage: FittingView): FittingView {
  const ends = [...entities.values()]
    .filter((each) => each.kind === 'fitting')
    .filter((each) => each.fitting === passage.fitting && within(each, passage, WALL_TILES));
  return nearest(me.value, ends) ?? passage;
}

export function operateFitting({ world, movement, windows, commands }: Game, clicked: Clickable): boolean {
  if (clicked.kind !== 'fitting') return false;
  const kind = world.siegeRules?.fittings[clicked.fitting];
  if (!kind) return false;
  const fitting = kind.behaviour === 'passage' ? nearEndOf(world, clicked) : clicked;
  // One that is dim is tried all the same, so that the server says why it is.
  if (kind.behaviour === 'crown' || kind.behaviour === 'switch' || (kind.walkIn && fitting.active)) {
    movement.goTo(fitting);
    return true;
  }
  const onArrival = (): void => {
    if (fitting.look === 'steward') windows.open('castle');
    else void commands.send({ type: 'operate', target: fitting.id });
  };
  const suits = (here: Point): boolean => withinSquare(here, fitting, kind.reach);
  movement.run({ place: () => fitting, range: 2 * kind.reach, suits, onArrival });
  return true;
}

/** If it is in view, and can be attacked. */
export function attackWork({ world, combat }: Game, { kind, number }: Pick<WorkRecord, 'kind' | 'number'>): void {
  const target = [...world.entities.values()].find(
    (each) => each.kind === 'structure' && each.structure === kind && each.number === number,
  );
  if (target && isFoe(target)) combat.attack(target);
}

/** From anywhere on the castle's map. */
export function operateMachine({ world, movement, commands }: Game, machine: MachineView): void {
  const reach = world.siegeRules?.fittings[machine.kind]?.reach ?? 0;
  const suits = (here: Point): boolean => withinSquare(here, machine, Math.max(1, reach - 1));
  const onArrival = (): void => void commands.send({ type: 'operate', target: machine.id });
  movement.run({ place: () => machine, range: 2 * reach, suits, onArrival });
}
