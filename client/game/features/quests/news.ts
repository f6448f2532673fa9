// What the interface does by itself when something happens to a quest.
import { narrationOf } from '../../../../src/features/quests/rules.ts';
import type { Game } from '../../game.ts';
import type { Frame } from '../../world/world.ts';
import { journalOf } from './journal.ts';
import { needsCompany } from './outlook.ts';
import { openDialogue } from './talking.ts';

export function followNews(game: Game, { events }: Frame): void {
  const { world } = game;
  const journal = journalOf(world);
  for (const event of events) {
    const quest = 'quest' in event ? world.codex.quests.get(event.quest) : undefined;
    if (event.type === 'NPC_TALKED') {
      // What the NPC says is in its window, and an older find has had its time.
      journal.narration.value = null;
      openDialogue(game, event.npc);
    } else if (quest && event.type === 'QUEST_ACCEPTED') {
      // One that needs a group would stand in the way of those that do not.
      journal.track(needsCompany(quest) ? null : quest.id);
    } else if (quest && event.type === 'QUEST_PROGRESS' && event.part !== null && narrationOf(quest, event.part)) {
      journal.narration.value = { quest, part: event.part };
    }
  }
}
