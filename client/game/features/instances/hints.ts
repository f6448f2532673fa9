import { leastLevelFor } from '../../../../src/features/instances/rules.ts';
import type { Hint } from '../../hints/hint.ts';
import { plainText, showMe } from '../../hints/hint.ts';
import type { World } from '../../world/world.ts';
import { reasonToGoFirst } from './pulling.ts';
import { INSTANCE_TEXT } from './text.ts';

const LABELS = INSTANCE_TEXT.hints;

/** Infinite in a realm without dungeons. */
function firstDungeonLevel({ maps }: World): number {
  return Math.min(...[...maps.values()].filter(({ kind }) => kind === 'dungeon').map(leastLevelFor));
}

export function isBelowDungeons(world: World): boolean {
  return world.me.value.level < firstDungeonLevel(world);
}

export const QUEUE_HINT: Hint = {
  id: 'dungeon',
  order: 44,
  applies: (world) => Number.isFinite(firstDungeonLevel(world)),
  isDone({ world, windows }, _events, isShown) {
    const { queue, instance } = world.self.value;
    // A look at the window counts only when it has been asked for.
    return queue !== null || instance !== null || (isShown && windows.isOpen('dungeons') && isBelowDungeons(world));
  },
  text: (world) =>
    isBelowDungeons(world)
      ? { title: LABELS.preview.title, text: LABELS.preview.text(firstDungeonLevel(world)) }
      : plainText(LABELS.dungeon)(world),
  help: showMe(({ windows }) => windows.open('dungeons')),
};

export const INSIDE_HINT: Hint = {
  id: 'delve',
  order: 45,
  unnumbered: true,
  applies: ({ self }) => self.value.instance !== null && self.value.party?.leader === self.value.id,
  isDone({ world }) {
    const { instance, party } = world.self.value;
    return instance !== null && (instance.slain > 0 || (party?.order === 'lead' && !reasonToGoFirst(world)));
  },
  text(world) {
    const reason = reasonToGoFirst(world);
    const { goFirst, pull } = INSTANCE_TEXT.progress;
    return reason
      ? { title: LABELS.goFirst.title, text: LABELS.goFirst.text(goFirst[reason], pull) }
      : plainText(LABELS.followTank)(world);
  },
};
