import type { Visual } from '../../../src/content/looks.ts';
import { chime, type Note, note, type Sound } from './synth.ts';

export const thud = (pitch: number, seconds: number, volume: number, delay = 0): Note =>
  note('sine', [pitch, pitch / 3], seconds, volume, { delay });

const twang = (delay: number): Note[] => [
  note('triangle', [420, 180], 0.12, 0.25, { delay }),
  note('noise', [4200, 1800], 0.22, 0.3, { delay, attack: 0.04 }),
];

export const blare = (pitch: number, seconds: number, delay: number): Note[] =>
  [1, 1.006, 0.5].map((ratio) =>
    note('sawtooth', [pitch * ratio * 0.985, pitch * ratio], seconds, 0.16, { delay, attack: seconds * 0.2 }),
  );

const BLOWS: Record<Visual, Sound> = {
  slash: [note('noise', [3600, 900], 0.2, 0.6, { attack: 0.04 }), thud(240, 0.14, 0.3, 0.08)],
  bash: [thud(190, 0.25, 0.55), note('noise', [900, 300], 0.14, 0.7), note('square', [620, 580], 0.15, 0.06)],
  whirl: [0, 0.14, 0.28].map((delay) => note('noise', [800, 2800], 0.24, 0.5, { delay, attack: 0.08 })),
  shout: [
    note('sawtooth', [170, 125], 0.55, 0.25, { attack: 0.06 }),
    note('noise', [750, 550], 0.5, 0.5, { attack: 0.06 }),
  ],
  arrow: twang(0),
  volley: [0, 0.08, 0.16].flatMap(twang),
  fire: [
    note('noise', [350, 1400], 0.45, 0.8, { attack: 0.15 }),
    note('noise', [700, 150], 0.45, 1, { delay: 0.35 }),
    thud(130, 0.3, 0.35, 0.35),
  ],
  frost: [note('noise', [2500, 6500], 0.45, 0.25, { attack: 0.15 }), ...chime([2637, 2093, 3136], 0.12, 0.35, 0.1)],
  lightning: [
    ...[0, 0.05, 0.12].map((delay) => note('noise', [5000, 1500], 0.1, 0.5, { delay })),
    note('sawtooth', [900, 70], 0.35, 0.16),
  ],
  nova: [note('noise', [6000, 500], 0.7, 0.45), note('sine', [1200, 200], 0.6, 0.18)],
  holy: [659, 988, 1319].map((pitch) => note('sine', [pitch], 0.8, 0.12, { attack: 0.06 })),
  heal: [523, 659, 784].map((pitch, index) => note('sine', [pitch], 0.8, 0.14, { delay: index * 0.09, attack: 0.08 })),
  ward: [220, 331].map((pitch) => note('triangle', [pitch, pitch * 2], 0.7, 0.18, { attack: 0.2 })),
  stomp: [thud(110, 0.7, 0.7), note('noise', [300, 80], 0.7, 1.2)],
};

export const SOUNDS = {
  ...BLOWS,
  hurt: [thud(170, 0.2, 0.5), note('noise', [600, 250], 0.12, 0.6)],
  death: chime([330, 262, 220, 165], 0.22, 1.2, 0.25),
  coins: chime([1976, 2637, 2349], 0.06, 0.25, 0.14),
  goods: [note('noise', [1200, 700], 0.12, 0.35), ...chime([587, 880], 0.07, 0.25, 0.2)],
  'level-up': [...chime([392, 523, 659, 784], 0.11, 0.5, 0.22), ...blare(523, 1.6, 0.44)],
  achievement: chime([659, 784, 1047], 0.1, 0.7, 0.22),
  invitation: chime([784, 587, 988], 0.15, 0.7, 0.25),
} satisfies Record<string, Sound>;
