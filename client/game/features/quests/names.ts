// A quest's texts and names, in the player's language.
import type { Quest, QuestSite, Text } from '../../../../src/content/schema/quests.ts';
import { taskOf } from '../../../../src/features/quests/rules.ts';
import { language } from '../../text/language.ts';
import { packText } from '../../text/pack-text.ts';
import type { Names } from '../../world/realm.ts';
import type { Errand } from './journal.ts';
import { QUEST_TEXT } from './text.ts';

export function spoken(text: Text): string {
  return text[language.value];
}

export function npcName({ codex }: Names, npc: string): string {
  return codex.npcs.get(npc)?.name ?? npc;
}

export function siteName({ translations }: Names, site: QuestSite): string {
  return packText(translations, site.name);
}

/** With its map, for a site that may be far away. */
export function addressOf(names: Names, site: QuestSite): string {
  return [...new Set([siteName(names, site), names.maps.get(site.map)?.name ?? site.map])].join(', ');
}

export function taskText(names: Names, quest: Quest): string {
  const { codex, maps, translations } = names;
  return taskOf({ ...codex, maps }, quest, language.value, (name) => packText(translations, name));
}

/** The NPC who speaks for that part of a quest, or else the place. */
export function partName(names: Names, { goal, sites }: Quest, part: number): string {
  const [npc, site] = [goal.kind === 'talk' ? goal.with[part]?.npc : undefined, sites[part]];
  if (npc !== undefined) return npcName(names, npc);
  return site ? siteName(names, site) : '';
}

/** The task, with no more than the next of its NPCs or places. */
export function nextStepOf(names: Names, { quest, finished, sites: [site] }: Errand): string {
  const { goal } = quest;
  if (finished) return lastStepOf(names, quest);
  if (!site) return taskText(names, quest);
  if (goal.kind === 'use') return `${taskText(names, quest)}: ${siteName(names, site)}`;
  const next = goal.kind === 'talk' ? { ...goal, with: goal.with.slice(site.part, site.part + 1) } : goal;
  return taskText(names, { ...quest, goal: next, sites: [site] });
}

function lastStepOf(names: Names, { goal, giver, receiver }: Quest): string {
  const name = npcName(names, receiver);
  if (goal.kind === 'deliver') return QUEST_TEXT.bringTo(spoken(goal.thing), name);
  return giver === receiver ? QUEST_TEXT.returnTo(name) : QUEST_TEXT.reportTo(name);
}

/** What `quest-act` does for this quest, or null if it does nothing. */
export function actionOf(names: Names, { goal }: Quest): string | null {
  switch (goal.kind) {
    case 'use':
      return spoken(goal.action);
    case 'escort':
      return QUEST_TEXT.acts.escort;
    case 'defend':
      return QUEST_TEXT.acts.defend;
    case 'elite':
      return QUEST_TEXT.acts.elite(names.codex.monsters.get(goal.monster)?.name ?? goal.monster);
    default:
      return null;
  }
}
