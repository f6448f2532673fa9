import type { Quest } from '../../../../src/content/schema/quests.ts';
import { narrationOf } from '../../../../src/features/quests/rules.ts';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import { goodsList } from '../../messages/goods-list.ts';
import type { Line } from '../../messages/line.ts';
import { TEXT } from '../../text/text.ts';
import type { Names } from '../../world/realm.ts';
import { partName, spoken, taskText } from './names.ts';
import { QUEST_TEXT } from './text.ts';

const LINES = QUEST_TEXT.lines;

function progressLine(names: Names, quest: Quest, event: Extract<GameEvent, { type: 'QUEST_PROGRESS' }>): Line {
  const { done, needed, part } = event;
  const title = spoken(quest.title);
  const isDone = done >= needed;
  const state = isDone ? LINES.finished(title) : `${title}: ${TEXT.outOf(done, needed)}`;
  const narration = narrationOf(quest, part);
  if (narration && part !== null)
    return { tone: 'system', text: `${partName(names, quest, part)}: ${spoken(narration)}\n${state}` };
  return { tone: 'progress', text: state, topic: `quest/${quest.id}`, banner: isDone && needed > 0 };
}

export function questLine(event: GameEvent, _reader: string, names: Names): Line | null {
  const quest = 'quest' in event ? names.codex.quests.get(event.quest) : undefined;
  if (!quest) return null;
  const title = spoken(quest.title);
  switch (event.type) {
    case 'QUEST_ACCEPTED':
      return { tone: 'progress', text: LINES.accepted(title, taskText(names, quest)) };
    case 'QUEST_ABANDONED':
      return { tone: 'progress', text: LINES.abandoned(title) };
    case 'QUEST_PROGRESS':
      return progressLine(names, quest, event);
    case 'QUEST_ENCOUNTER':
      if (event.stage === 'begun') return { tone: 'progress', text: LINES.begun(title) };
      if (event.stage === 'failed') return { tone: 'danger', text: LINES.failed(title), banner: true };
      return { tone: 'danger', text: quest.goal.kind === 'escort' ? LINES.ambush : LINES.wave };
    case 'QUEST_COMPLETED': {
      const items = event.item ? [{ item: event.item, count: 1 }] : [];
      const rewards = goodsList(names.codex, { zen: event.zen, items });
      if (event.experience > 0) rewards.push(TEXT.events.experience(event.experience));
      return { tone: 'loot', text: LINES.completed(title, rewards.join(', ')) };
    }
    default:
      return null;
  }
}
