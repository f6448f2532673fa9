import './styles.css';
import type { ClientFeature } from '../../feature.ts';
import { direct } from '../../sound/frame-sounds.ts';
import { blare, thud } from '../../sound/sounds.ts';
import { note, type Sound } from '../../sound/synth.ts';
import { packText } from '../../text/pack-text.ts';
import { Instruction } from './instruction.tsx';
import { bossScene } from './scene.ts';
import { BOSS_TEXT } from './text.ts';

const WARNING: Sound = [...blare(196, 0.3, 0), ...blare(262, 0.5, 0.2)];
/** For the one whom it is on. */
const ALARM: Sound = [0, 0.16, 0.32].map((delay) => note('square', [880, 1175], 0.13, 0.16, { delay }));
const ROAR: Sound = [thud(90, 1, 0.6), ...blare(98, 1.4, 0), note('noise', [500, 200], 1.2, 0.7, { attack: 0.2 })];

export const bosses: ClientFeature = {
  name: 'bosses',
  hud: { prompts: [{ order: 15, View: Instruction }] },
  scene: bossScene,
  nameplate: ({ self }, { id }) =>
    self.value.hazards.some(({ bearer }) => bearer === id) ? { important: true } : null,
  lineOf(event, _reader, { translations }) {
    if (event.type !== 'BOSS_PHASE') return null;
    const text = BOSS_TEXT.yells(packText(translations, event.actor), packText(translations, event.text));
    return { tone: 'danger', text };
  },
  soundOf(event, me) {
    if (event.type === 'BOSS_MECHANIC') return direct(event.targets.includes(me.name) ? ALARM : WARNING);
    return event.type === 'BOSS_PHASE' ? direct(ROAR) : null;
  },
};
