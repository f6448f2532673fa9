import { REFUSALS_DE } from './refusals-de.ts';
import './styles.css';
import { BUILD_ENTRIES } from '../../../../src/features/builds/typed.ts';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { ClientFeature } from '../../feature.ts';
import { direct } from '../../sound/frame-sounds.ts';
import { blare } from '../../sound/sounds.ts';
import { chime, note, type Sound } from '../../sound/synth.ts';
import { BuildWindow, TrainButton } from './build-window.tsx';
import { ChoicePrompt } from './choice-prompt.tsx';
import { BUILD_WINDOW, countOpenChoices } from './choices.ts';
import { buildLine } from './lines.ts';
import { BUILD_TEXT } from './text.ts';

const BUILD_SOUNDS: Partial<Record<GameEvent['type'], Sound>> = {
  SPEC_CHOSEN: [...blare(294, 0.4, 0), ...blare(440, 1.1, 0.25)],
  TALENT_CHOSEN: chime([523, 784, 1047], 0.07, 0.5, 0.2),
  // After the fanfare for the level that brought it.
  LEARNED: [1319, 1568, 2093].map((pitch, index) => note('sine', [pitch], 0.6, 0.12, { delay: 1.4 + index * 0.1 })),
};

export const builds: ClientFeature = {
  name: 'builds',
  typed: BUILD_ENTRIES,
  germanRefusals: REFUSALS_DE,
  windows: [
    {
      id: BUILD_WINDOW,
      order: 11,
      key: 'N',
      icon: 'skills',
      title: () => BUILD_TEXT.title,
      wide: true,
      badge: countOpenChoices,
      View: BuildWindow,
    },
  ],
  hud: { prompts: [{ order: 35, View: ChoicePrompt }], npcWindow: [{ order: 3, View: TrainButton }] },
  lineOf: buildLine,
  soundOf({ type }) {
    const sound = BUILD_SOUNDS[type];
    return sound ? direct(sound) : null;
  },
};
