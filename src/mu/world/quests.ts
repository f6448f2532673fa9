// A MU client has no windows for Muster's quests, so it is told of them in notices.
import { type Content, entryOf } from '../../content/content.ts';
import type { Language } from '../../content/schema/common.ts';
import type { Quest } from '../../content/schema/quests.ts';
import { translate } from '../../content/translations.ts';
import { narrationOf, rewardsFor, taskOf } from '../../features/quests/rules.ts';
import type { GameEvent } from '../../protocol/events.ts';

const TYPE = { en: 'Type', de: 'Tippe' };
const STAGES = {
  begun: { en: 'It begins.', de: 'Es geht los.' },
  wave: { en: 'Enemies!', de: 'Feinde!' },
  failed: { en: 'It has failed. You can try again.', de: 'Das ging schief. Du kannst es erneut versuchen.' },
};

export function questNotices(content: Content, event: GameEvent, language: Language, characterClass: string): string[] {
  const named = (text: string): string => translate(content.translations, language, text);
  const questsOf = (ids: readonly string[]): Quest[] => ids.flatMap((id) => content.quests.get(id) ?? []);
  if (event.type === 'NPC_TALKED') {
    const { name, greeting } = entryOf(content.npcs, event.npc);
    const offers = questsOf(event.offers).flatMap(({ id, offer }) => [
      offer[language],
      `${TYPE[language]} /quest accept ${id}`,
    ]);
    const takes = questsOf(event.takes).flatMap((quest) => {
      const rewards = rewardsFor(content, quest, characterClass);
      const command = `${TYPE[language]} /quest complete ${quest.id}`;
      return rewards.length === 0
        ? command
        : rewards.map((piece, index) => `${command} ${index + 1}: ${named(piece.name)}`);
    });
    return [`${named(name)}: ${named(greeting)}`, ...takes, ...offers];
  }
  const [quest] = 'quest' in event ? questsOf([event.quest]) : [];
  if (!quest) return [];
  const title = quest.title[language];
  const sites = [...new Set(quest.sites.map(({ name, x, y }) => `${named(name)} ${x}, ${y}`))].join('; ');
  const task = [taskOf(content, quest, language, named), sites].filter(Boolean).join(' - ');
  const { receiverAt: home } = quest;
  const handIn = `${named(entryOf(content.npcs, quest.receiver).name)}, ${named(entryOf(content.maps, home.map).name)} ${home.x}, ${home.y}`;
  const needsAct = ['use', 'escort', 'defend', 'elite'].includes(quest.goal.kind);
  switch (event.type) {
    case 'QUEST_ACCEPTED':
      return [
        `${title}: ${quest.goal.kind === 'deliver' ? handIn : task}`,
        ...(needsAct ? [`${TYPE[language]} /quest act ${quest.id}`] : []),
      ];
    case 'QUEST_PROGRESS': {
      const next = event.done >= event.needed ? handIn : task;
      return [narrationOf(quest, event.part)?.[language] ?? '', `${title} ${event.done}/${event.needed}: ${next}`];
    }
    case 'QUEST_ENCOUNTER':
      return [`${title}: ${STAGES[event.stage][language]}`];
    case 'QUEST_COMPLETED':
      return [quest.thanks[language]];
    default:
      return [];
  }
}
