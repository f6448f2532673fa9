// What a bot says when it is asked about quests.
import { entryOf } from '../../content/content.ts';
import type { Quest } from '../../content/schema/quests.ts';
import type { PilotHooks } from '../../sim/bots/pilot/rules.ts';
import { reply } from '../talk/index.ts';
import { LEVELS_EARLY } from './rules.ts';

/** It cannot know what the speaker has done, so it names the beginning of a story. */
export const tellOfQuests: PilotHooks['replyTo'] = ({ context: { content }, self }, { speaker, understanding }) => {
  if (understanding.meaning !== 'ask-quest') return undefined;
  if (understanding.about === 'listener') {
    const own = content.quests.get(self.quests.at(-1)?.id ?? '');
    return own
      ? reply('answer.quest.own', 'that is its latest quest', {
          quest: own.title.en,
          npc: entryOf(content.npcs, own.giver).name,
        })
      : reply('answer.quest.none-held', 'it holds no quest');
  }
  const level = understanding.level ?? speaker.level;
  const opens = (quest: Quest): boolean =>
    quest.after.length === 0 &&
    quest.level - LEVELS_EARLY <= level &&
    (quest.faction ?? speaker.faction) === speaker.faction;
  const [quest] = [...content.quests.values()].filter(opens).sort((a, b) => b.level - a.level);
  if (!quest) return reply('answer.quest.none', 'no story begins at that level');
  const { map, x, y, name } = quest.giverAt;
  const npc = entryOf(content.npcs, quest.giver).name;
  const values = { npc, spot: name, place: entryOf(content.maps, map).name, quest: quest.title.en };
  return {
    ...reply('answer.quest.giver', 'that is the latest story that the speaker may begin', values),
    subject: { who: quest.giver },
    landmark: { map, x, y, name },
  };
};
