import { ticks } from '../../../kernel/time.ts';
import type { Character, Task } from '../../../protocol/bodies.ts';
import { halt, standDown } from '../../../rules/condition.ts';
import type { Zone } from '../zone.ts';

/** Replaces any task in hand. */
export function beginTask(zone: Zone, actor: Character, task: Omit<Task, 'started' | 'ends'>, seconds: number): void {
  if (task.kind === 'cast') halt(actor);
  else standDown(actor);
  actor.pose = task.kind === 'eat' || task.kind === 'drink' ? 'sit' : 'stand';
  actor.task = { started: zone.tick, ends: zone.tick + ticks(seconds), ...task };
}
