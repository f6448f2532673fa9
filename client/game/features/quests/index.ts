import { REFUSALS_DE } from './refusals-de.ts';
import './styles.css';
import { heldOf } from '../../../../src/features/quests/rules.ts';
import { QUEST_ENTRIES } from '../../../../src/features/quests/typed.ts';
import type { Clickable } from '../../actions/interaction.ts';
import type { ClientFeature } from '../../feature.ts';
import type { Game } from '../../game.ts';
import { Dialogue } from './dialogue.tsx';
import { QUEST_HINTS } from './hints.ts';
import { leadThrough } from './leads.ts';
import { questLine } from './lines.ts';
import { QuestLog } from './log.tsx';
import { drawQuestMarks, questDestinations } from './map-marks.ts';
import { isAway, questFlags } from './marks.ts';
import { actionOf, spoken } from './names.ts';
import { followNews } from './news.ts';
import { ActPrompt, Narration } from './prompts.tsx';
import { questScene } from './scene.ts';
import { questSound } from './sounds.ts';
import { isQuestNpc, walkUpAndTalk } from './talking.ts';
import { QUEST_TEXT } from './text.ts';
import { QuestTracker } from './tracker.tsx';

function interact(game: Game, thing: Clickable): boolean {
  if (thing.kind !== 'npc') return false;
  const { world, movement } = game;
  const { encounter, escorted } = world.self.value;
  if (encounter && (thing.id === encounter.escort || isAway(world, thing))) leadThrough(game, encounter)?.act();
  else if (escorted.includes(thing.id)) movement.walkTo(thing);
  else if (isQuestNpc(world, thing.npc)) walkUpAndTalk(game, thing);
  else return false;
  return true;
}

export const quests: ClientFeature = {
  name: 'quests',
  typed: QUEST_ENTRIES,
  germanRefusals: REFUSALS_DE,
  windows: [
    {
      id: 'quests',
      order: 12,
      key: 'J',
      icon: 'bookmarklet',
      title: () => QUEST_TEXT.log,
      isAvailable: ({ codex }) => codex.quests.size > 0,
      View: QuestLog,
    },
  ],
  hud: {
    // Above the trip's panel, which would otherwise push the button away as soon as it is pressed.
    trackers: [{ order: 45, View: QuestTracker }],
    npcWindow: [{ order: 5, View: Dialogue }],
    prompts: [
      { order: 28, View: Narration },
      { order: 29, View: ActPrompt },
    ],
  },
  map: { layers: [{ order: 25, draw: drawQuestMarks }], extras: questDestinations },
  scene: questScene,
  nameplate: questFlags,
  interact,
  onFrame: followNews,
  confirm({ codex, self }, command) {
    const quest =
      command.type === 'quest-abandon' && heldOf(self.value, command.quest) && codex.quests.get(command.quest);
    return quest ? { text: QUEST_TEXT.confirmAbandon(spoken(quest.title)), action: QUEST_TEXT.abandon } : null;
  },
  lineOf: questLine,
  soundOf: questSound,
  hints: { steps: QUEST_HINTS },
  rules: {
    taskName(world, { kind, subject }) {
      const quest = kind === 'quest' && world.codex.quests.get(subject);
      return quest ? actionOf(world, quest) : null;
    },
  },
};
