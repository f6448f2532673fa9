// Which quests are open to a player, and which of them the tracker suggests.
import type { Codex } from '../../../../src/content/content.ts';
import type { Quest } from '../../../../src/content/schema/quests.ts';
import { isOffered, LEVELS_EARLY, type Quester } from '../../../../src/features/quests/rules.ts';
import { TRIVIAL_LEVEL_GAP } from '../../../../src/rules/levels.ts';

export interface Outlook {
  /** Those on offer, the most fitting first. */
  open: Quest[];
  /** The one to go for. */
  next: Quest | null;
  /** With none to go for: the one that more levels will open first. */
  later: Quest | null;
}

export function needsCompany({ goal }: Quest): boolean {
  return goal.kind === 'elite' || goal.kind === 'dungeon';
}

export function leastLevelOf({ level }: Quest): number {
  return Math.max(1, level - LEVELS_EARLY);
}

/** A story that has been begun is never outgrown. */
export function isOutgrown({ level }: Pick<Quester, 'level'>, quest: Quest): boolean {
  return quest.after.length === 0 && quest.level <= level - TRIVIAL_LEVEL_GAP;
}

/** The story of this map goes on first. After that comes the lowest quest anywhere, and last what is outgrown. */
export function outlookOf({ quests }: Pick<Codex, 'quests'>, quester: Quester, map: string): Outlook {
  const all = [...quests.values()];
  const isAway = (quest: Quest): number => Number(quest.giverAt.map !== map);
  const rank = (quest: Quest): number => {
    if (isOutgrown(quester, quest)) return 3;
    if (needsCompany(quest)) return 2;
    return quest.after.length > 0 ? isAway(quest) : 1;
  };
  const height = (quest: Quest): number => (isOutgrown(quester, quest) ? -quest.level : quest.level);
  const open = all
    .filter((quest) => isOffered(quester, quest))
    .sort((a, b) => rank(a) - rank(b) || height(a) - height(b) || isAway(a) - isAway(b));
  const [first = null] = open;
  if (first && !isOutgrown(quester, first)) return { open, next: first, later: null };
  const [later = null] = all
    .filter((quest) => leastLevelOf(quest) > quester.level && isOffered({ ...quester, level: quest.level }, quest))
    .sort((a, b) => a.level - b.level);
  return { open, next: later ? null : first, later };
}
