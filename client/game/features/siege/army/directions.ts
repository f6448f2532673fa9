// Leads the player to its task, from any map.
import { entryOf } from '../../../../../src/content/content.ts';
import type { Siege } from '../../../../../src/content/schema/siege.ts';
import type { CastleView } from '../../../../../src/features/siege/protocol/views.ts';
import { isWartime } from '../../../../../src/features/siege/rules/sides.ts';
import { type Point, within } from '../../../../../src/kernel/geometry.ts';
import { perGame } from '../../../feature.ts';
import type { Game } from '../../../game.ts';
import type { World } from '../../../world/world.ts';
import { type Goal, tripOf } from '../../travel/index.ts';
import { throneObjectiveOf } from '../battle/objectives.ts';
import { attackWork, operateMachine } from '../castle/operating.ts';
import { isOrder, ownTaskOf, type Task } from './tasks.ts';

/** From this near, the player is at its task. */
export const AT_TASK_TILES = 3;

/** The walk that is under way to a task. `marker` tells it from any walk that the player has begun since. */
const leadOf = perGame((): { walk: { to: Point; marker: Point | null } | null } => ({ walk: null }));

/** Null if there is nowhere to go. In the throne room, that depends on who holds what. */
export function destinationOf(world: World, castle: CastleView, task: Task): Point | null {
  const [rules, me] = [world.siegeRules, world.me.value];
  if (isOrder(task) || task.kind !== 'throne' || !rules || !me.side) return task;
  return throneObjectiveOf(rules, castle, me.side, me).at ?? null;
}

function beginTask(game: Game, task: Task): void {
  if (isOrder(task)) return;
  const { kind, number } = task;
  if (kind === 'gate' || kind === 'statue') attackWork(game, { kind, number });
  if (kind !== 'machine') return;
  // One that has a gunner needs loading more than it needs another gunner.
  const machine = game.world
    .board('castle')
    ?.machines.find((each) => each.available && !each.operator && within(each, task, 2 * AT_TASK_TILES));
  if (machine) operateMachine(game, machine);
}

function courseOf(world: World): { task: Task; to: Point } | null {
  const castle = world.board('castle');
  const task = castle && ownTaskOf(castle);
  const to = task && destinationOf(world, castle, task);
  return to && { task, to };
}

export function goToTask(game: Game): void {
  const { world, movement } = game;
  const course = courseOf(world);
  if (!course) return;
  // The task may have changed on the way without its place changing.
  movement.goTo(course.to, () => beginTask(game, courseOf(world)?.task ?? course.task));
  leadOf(game).walk = { to: course.to, marker: movement.marker.value };
}

/** Call after every frame. A walk to a task turns when the task moves. */
export function followTask(game: Game): void {
  const lead = leadOf(game);
  if (!lead.walk) return;
  const { to, marker } = lead.walk;
  const course = marker && marker === game.movement.marker.value ? courseOf(game.world) : null;
  if (!course) lead.walk = null;
  else if (!within(course.to, to, AT_TASK_TILES)) goToTask(game);
}

function battleGoal(game: Game, rules: Siege): Goal {
  const { world } = game;
  // A squad is given a moment after the arrival.
  const awaitsSquad = (): boolean => {
    const [siege, castle] = [world.board('siege'), world.board('castle')];
    return Boolean(siege?.side && isWartime(siege.state) && !(castle && ownTaskOf(castle)));
  };
  return {
    map: rules.map,
    name: entryOf(world.maps, rules.map).name,
    approach: () => ({
      place: () => world.me.value,
      range: 0,
      aloft: true,
      suits: () => !awaitsSquad(),
      onArrival: () => goToTask(game),
    }),
    renew: (next) => battleGoal(next, rules),
  };
}

/** To the castle's map, and on to the task that the player is given there. */
export function joinBattle(game: Game): void {
  const rules = game.world.siegeRules;
  if (rules) tripOf(game).start(battleGoal(game, rules));
}
