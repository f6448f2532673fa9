import { REFUSALS_DE } from './refusals-de.ts';
import './styles.css';
import { INSTANCE_ENTRIES } from '../../../../src/features/instances/typed.ts';
import type { ClientFeature } from '../../feature.ts';
import { drawDot } from '../../map/draw-map.ts';
import { direct } from '../../sound/frame-sounds.ts';
import { SOUNDS } from '../../sound/sounds.ts';
import { DungeonBrowser } from './dungeon-browser.tsx';
import { INSIDE_HINT, QUEUE_HINT } from './hints.ts';
import { dungeonLine } from './lines.ts';
import { Progress } from './progress.tsx';
import { GroupFound, LevelQuestion, QueueBadge } from './queue.tsx';
import { INSTANCE_TEXT } from './text.ts';

export { isBelowDungeons } from './hints.ts';

export const instances: ClientFeature = {
  name: 'instances',
  typed: INSTANCE_ENTRIES,
  germanRefusals: REFUSALS_DE,
  windows: [
    {
      id: 'dungeons',
      order: 21,
      key: 'L',
      icon: 'dungeon-gate',
      title: () => INSTANCE_TEXT.title,
      View: DungeonBrowser,
    },
  ],
  hud: {
    trackers: [
      { order: 10, View: Progress },
      { order: 30, View: QueueBadge },
    ],
    prompts: [
      { order: 11, View: GroupFound },
      { order: 12, View: LevelQuestion },
    ],
  },
  map: {
    layers: [
      { order: 15, draw: (pen, projection, { self }) => drawDot(pen, projection, self.value.nextPack, 4.5, '#e05a48') },
    ],
  },
  lineOf: dungeonLine,
  soundOf({ type }) {
    if (type === 'BOSS_KILLED') return direct(SOUNDS.achievement);
    return type === 'QUEUE_OFFER' ? direct(SOUNDS.invitation) : null;
  },
  onFrame({ world, windows }, _frame, newMap) {
    // The dungeon browser has done its work once the group is inside.
    if (newMap && world.self.value.instance) windows.close('dungeons');
  },
  confirm({ self, map }, command) {
    const { instance } = self.value;
    if (command.type !== 'exit' || !instance || instance.slain >= instance.bosses) return null;
    return {
      text: INSTANCE_TEXT.confirmExit,
      action: INSTANCE_TEXT.progress.leave[map.value.kind === 'raid' ? 'raid' : 'dungeon'],
    };
  },
  hints: { steps: [QUEUE_HINT, INSIDE_HINT], allow: ({ self }, id) => !self.value.instance || id === INSIDE_HINT.id },
};
