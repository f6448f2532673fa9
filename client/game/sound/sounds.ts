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
  shadow: [
    ...[110, 117].map((pitch) => note('sawtooth', [pitch * 1.5, pitch / 2], 0.7, 0.16, { attack: 0.2 })),
    note('noise', [250, 900], 0.45, 0.6, { attack: 0.35 }),
  ],
  drain: [note('sine', [140, 620], 0.9, 0.22, { attack: 0.6 }), note('noise', [2400, 400], 0.9, 0.35, { attack: 0.5 })],
  poison: [
    ...[260, 340, 220, 390].map((pitch, index) =>
      note('sine', [pitch, pitch * 2.2], 0.09, 0.25, { delay: 0.3 + index * 0.11 }),
    ),
    note('noise', [5200, 4200], 0.6, 0.15, { delay: 0.3, attack: 0.1 }),
  ],
  bleed: [
    note('noise', [2200, 450], 0.28, 0.7),
    ...[0.25, 0.42].map((delay) => note('sine', [900, 380], 0.07, 0.18, { delay })),
  ],
  thrust: [
    note('noise', [1200, 5200], 0.11, 0.55, { attack: 0.07 }),
    note('triangle', [1900, 1750], 0.2, 0.14, { delay: 0.1 }),
    thud(300, 0.09, 0.3, 0.1),
  ],
  claw: [0, 0.05, 0.1].map((delay) => note('noise', [2800 - delay * 8000, 600], 0.13, 0.6, { delay })),
  thorns: [
    ...[0, 0.06, 0.1, 0.17, 0.21].map((delay) => note('square', [240 + delay * 900, 110], 0.04, 0.16, { delay })),
    note('noise', [500, 1600], 0.4, 0.45, { attack: 0.08 }),
  ],
  wind: [
    note('noise', [400, 1500], 0.5, 0.8, { attack: 0.3 }),
    note('noise', [1500, 500], 0.5, 0.6, { delay: 0.3, attack: 0.08 }),
    note('sine', [700, 1050], 0.7, 0.05, { attack: 0.35 }),
  ],
  meteor: [
    note('sine', [1700, 350], 0.42, 0.13, { attack: 0.25 }),
    thud(95, 0.8, 0.75, 0.4),
    note('noise', [900, 70], 0.85, 1.2, { delay: 0.4 }),
  ],
  shard: [
    note('triangle', [1500, 3400], 0.22, 0.12, { attack: 0.1 }),
    ...[3951, 3322, 4699].map((pitch, index) => note('sine', [pitch], 0.18, 0.1, { delay: 0.25 + index * 0.03 })),
    note('noise', [7500, 5000], 0.16, 0.4, { delay: 0.25 }),
  ],
  beam: [330, 334, 660].map((pitch) => note('sawtooth', [pitch, pitch * 1.12], 0.65, 0.1, { attack: 0.1 })),
  spark: [0, 0.07, 0.14].map((delay) => note('square', [1400 + delay * 4000, 2900], 0.06, 0.07, { delay })),
  song: [...chime([587, 740, 880, 740, 988], 0.14, 0.45, 0.17), note('sine', [294], 1.1, 0.12, { attack: 0.2 })],
  leap: [note('noise', [500, 2400], 0.26, 0.55, { attack: 0.16 }), thud(150, 0.2, 0.45, 0.26)],
  cleanse: [
    note('noise', [1500, 7000], 0.6, 0.22, { attack: 0.25 }),
    ...[1047, 1568, 2093].map((pitch, index) => note('sine', [pitch], 0.5, 0.1, { delay: 0.15 + index * 0.1 })),
  ],
  frenzy: [
    note('sawtooth', [85, 190], 0.6, 0.25, { attack: 0.2 }),
    ...[0, 0.13, 0.36, 0.49].map((delay) => thud(120, 0.13, 0.5, delay)),
  ],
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
