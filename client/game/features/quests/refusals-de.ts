import type { QUEST_REFUSALS } from '../../../../src/features/quests/protocol.ts';

export const REFUSALS_DE: Record<keyof typeof QUEST_REFUSALS, string> = {
  'unknown-quest': 'Diese Quest gibt es nicht.',
  'quest-not-offered': 'Diese Quest steht dir nicht offen.',
  'quest-held': 'Diese Quest hast du schon angenommen.',
  'too-many-quests': 'Dein Questbuch ist voll.',
  'quest-not-held': 'Diese Quest hast du nicht angenommen.',
  'quest-unfinished': 'Diese Quest ist noch nicht erledigt.',
  'no-npc': 'Zum Reden musst du näher herangehen.',
  'no-such-reward': 'Das gehört nicht zu den Belohnungen.',
  'nothing-to-do-here': 'Für diese Quest gibt es hier nichts zu tun.',
  'quest-too-soon': 'Das hast du gerade erst getan. Nach zehn Minuten geht es wieder.',
  'quest-under-way': 'Du oder deine Gruppe seid schon mittendrin.',
};
