// The console line that skips to a quest.
import { z } from 'zod';
import type { Content } from '../../content/content.ts';
import { quote } from '../../content/pack/problems.ts';
import { adviceOn } from '../../content/pack/suggestion.ts';
import type { Character } from '../../protocol/bodies.ts';
import { ticketSchema } from '../../protocol/messages.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import { type LineKind, residentCalled } from '../../sim/console-line.ts';

export const unlockInputSchema = z.strictObject({
  type: z.literal('quest-unlock'),
  who: z.number(),
  quest: z.string(),
});
export const unlockMessageSchema = unlockInputSchema.extend({ ticket: ticketSchema });

/** Counts all the quests that lead to this one as completed. They pay nothing. */
export function unlock(content: Content, character: Character, id: string): void {
  for (const earlier of content.quests.get(id)?.after ?? []) {
    if (character.completedQuests.includes(earlier)) continue;
    unlock(content, character, earlier);
    character.quests = character.quests.filter((held) => held.id !== earlier);
    character.completedQuests.push(earlier);
  }
}

export const UNLOCK_LINE: LineKind = {
  keywords: 'quest unlock',
  usage: 'quest unlock WHO QUEST',
  summary: 'Counts the quests that lead to this one as completed, without their rewards.',
  read(words) {
    const [who, quest] = [words.next('WHO'), words.id('QUEST')];
    return (host) => {
      const { quests } = host.realm.engine.content;
      if (!quests.has(quest))
        throw new Rejection('unknown-quest', `There is no quest ${quote(quest)}${adviceOn(quest, [...quests.keys()])}`);
      return host.realm.demand({ type: 'quest-unlock', who: residentCalled(host, who).id, quest });
    };
  },
};

declare module '../../protocol/extensions.ts' {
  interface Inputs {
    quests: z.output<typeof unlockInputSchema>;
  }
  interface Messages {
    quests: z.output<typeof unlockMessageSchema>;
  }
}
