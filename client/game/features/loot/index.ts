import { REFUSALS_DE } from './refusals-de.ts';
import './styles.css';
import { LOOT_ENTRIES } from '../../../../src/features/loot/typed.ts';
import type { ClientFeature } from '../../feature.ts';
import { direct } from '../../sound/frame-sounds.ts';
import { SOUNDS } from '../../sound/sounds.ts';
import { note, type Sound } from '../../sound/synth.ts';
import { lootLine } from './lines.ts';
import { RollPrompts } from './roll-prompts.tsx';

const DICE: Sound = [0, 0.09, 0.16, 0.27, 0.33, 0.37].map((delay) =>
  note('noise', [2600 - delay * 2000, 1500], 0.04, 0.9 - delay, { delay }),
);

export const loot: ClientFeature = {
  name: 'loot',
  typed: LOOT_ENTRIES,
  germanRefusals: REFUSALS_DE,
  hud: { prompts: [{ order: 25, View: RollPrompts }] },
  lineOf: lootLine,
  soundOf({ type, actor }, me) {
    if (type === 'LOOT_OFFERED') return direct(DICE);
    return (type === 'LOOT_WON' || type === 'LOOT_GRANTED') && actor === me.name ? direct(SOUNDS.achievement) : null;
  },
};
