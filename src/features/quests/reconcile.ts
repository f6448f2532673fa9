import type { Reconciliation } from '../../sim/engine/reconcile/changes.ts';

/** What has been completed stays so, in case the quest comes back. */
export function reconcileQuests({ content, characters, changes }: Reconciliation): void {
  for (const character of characters) {
    for (const { id } of character.quests)
      if (!content.quests.has(id)) changes.note(`The quest "${id}" is gone. Characters who were on it`);
    character.quests = character.quests.filter(({ id }) => content.quests.has(id));
  }
}
