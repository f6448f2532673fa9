// What characters were in the middle of.
import type { Content, Table } from '../../../content/content.ts';
import type { Task } from '../../../protocol/bodies.ts';
import type { Reconciliation } from './changes.ts';

function isPossible(content: Content, { kind, subject }: Task): boolean {
  const subjects: Partial<Record<string, Table<unknown>>> = {
    cast: content.abilities,
    eat: content.items,
    drink: content.items,
    craft: content.recipes,
    gather: content.resources,
  };
  return subjects[kind]?.has(subject) ?? true;
}

export function reconcileTasks({ content, characters, changes }: Reconciliation): void {
  for (const character of characters) {
    if (character.task && !isPossible(content, character.task)) {
      character.task = null;
      changes.note('Meals, spells and pieces of work broken off');
    }
  }
}
