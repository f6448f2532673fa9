import type { Hint } from '../../hints/hint.ts';
import { plainText, takeMeThere } from '../../hints/hint.ts';
import { journalOf } from './journal.ts';
import { leadOf, leadToGiver } from './leads.ts';
import { QUEST_TEXT } from './text.ts';

export const QUEST_HINTS: Hint[] = [
  {
    id: 'quest',
    order: 22,
    text: plainText(QUEST_TEXT.hints.accept),
    applies: (world) => journalOf(world).outlook.value.next !== null,
    isDone: ({ world }) => world.self.value.quests.length + world.self.value.completedQuests.length > 0,
    help: takeMeThere((game) => {
      const { next } = journalOf(game.world).outlook.value;
      if (next) leadToGiver(game, next).act();
    }),
  },
  {
    id: 'quest-step',
    order: 23,
    unnumbered: true,
    text: plainText(QUEST_TEXT.hints.follow),
    applies: (world) => journalOf(world).tracked.value !== null,
    isDone: ({ world }) => world.self.value.completedQuests.length > 0,
    help: takeMeThere((game) => {
      const errand = journalOf(game.world).tracked.value;
      if (errand) leadOf(game, errand)?.act();
    }),
  },
];
