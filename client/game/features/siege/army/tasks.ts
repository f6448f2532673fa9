// What a squad is to do just now, and how that reads.
import type { Siege } from '../../../../../src/content/schema/siege.ts';
import { WORKS } from '../../../../../src/content/schema/siege.ts';
import type { BattleOrder, Job, SquadView } from '../../../../../src/features/siege/protocol/army.ts';
import type { CastleView } from '../../../../../src/features/siege/protocol/views.ts';
import { contains, nearest, type Point, within } from '../../../../../src/kernel/geometry.ts';
import { ARMY_TEXT, SIEGE_TEXT } from '../text/text.ts';

/** A place farther than this from every gate and statue is given by its coordinates. */
const LANDMARK_TILES = 12;

export type Task = Job | BattleOrder;
type Orders = Pick<CastleView, 'army' | 'order'>;

export function isOrder(task: Task): task is BattleOrder {
  return 'order' in task;
}

export function taskOf(squad: SquadView, sidesOrder: BattleOrder | null): Task {
  return squad.order ?? sidesOrder ?? squad.job;
}

export function ownTaskOf({ army, order }: Orders): Task | null {
  const squad = army?.squads.find(({ number }) => number === army.own?.number);
  return squad ? taskOf(squad, order) : order;
}

/** The order that the player is under, if it is under one. */
export function ownOrderOf(castle: Orders | null): BattleOrder | null {
  const task = castle && ownTaskOf(castle);
  return task && isOrder(task) ? task : null;
}

function placeText(rules: Siege, place: Point): string {
  const { places } = ARMY_TEXT;
  if (contains(rules.throneRoom, place)) return places.throneRoom;
  if (contains(rules.camp, place)) return places.camp;
  const works = WORKS.flatMap((kind) => rules[kind].posts.map((post, index) => ({ ...post, kind, number: index + 1 })));
  const work = nearest(place, works);
  return work && within(work, place, LANDMARK_TILES) ? places[work.kind](work.number) : places.tile(place.x, place.y);
}

export function taskText(rules: Siege, task: Task): string {
  if (isOrder(task)) return ARMY_TEXT.order(task.by, SIEGE_TEXT.orders[task.order], placeText(rules, task));
  switch (task.kind) {
    case 'gate':
    case 'statue':
    case 'brace':
      return ARMY_TEXT.tasks[task.kind](task.number);
    case 'machine':
    case 'throne':
      return ARMY_TEXT.tasks[task.kind];
    default:
      return ARMY_TEXT.tasks[task.kind](placeText(rules, task));
  }
}

/** One word, for a map. */
export function taskLabel(task: Task): string {
  return isOrder(task) ? SIEGE_TEXT.orders[task.order] : ARMY_TEXT.jobs[task.kind];
}

/** How it is done, where its name does not say. */
export function adviceOn(rules: Siege, task: Task): string | null {
  const kind = isOrder(task) ? task.order : task.kind;
  switch (kind) {
    case 'brace':
      return ARMY_TEXT.advice.brace(rules.bracing.tiles);
    case 'defend':
      return ARMY_TEXT.advice.guard;
    case 'guard':
    case 'wait':
    case 'scout':
    case 'machine':
      return ARMY_TEXT.advice[kind];
    default:
      return null;
  }
}
