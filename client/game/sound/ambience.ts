import type { Theme } from '../../../src/content/looks.ts';
import { note, type Sound, type Synth } from './synth.ts';

const CALLS = {
  bird: [0, 0.13, 0.3].map((delay) => note('sine', [2500 + delay * 1500, 3500], 0.12, 0.05, { delay, attack: 0.03 })),
  crow: [0, 0.35].map((delay) => note('sawtooth', [520, 400], 0.3, 0.03, { delay, attack: 0.04 })),
  gull: [0, 0.4].map((delay) => note('triangle', [1600, 1000], 0.45, 0.04, { delay, attack: 0.08 })),
  cricket: [0, 0.07, 0.14, 0.5, 0.57, 0.64].map((delay) => note('sine', [4200], 0.06, 0.025, { delay, attack: 0.015 })),
  owl: [0, 0.5].map((delay) => note('sine', [400, 350], 0.4 + delay, 0.07, { delay, attack: 0.1 })),
  frog: [0, 0.08, 0.16].map((delay) => note('square', [130, 170], 0.09, 0.04, { delay, attack: 0.02 })),
  drip: [0, 0.3].map((delay) => note('sine', [800, 1900], 0.12, 0.07 - delay / 6, { delay })),
  gust: [note('noise', [500, 1100], 4, 0.14, { attack: 1.6 })],
  rumble: [note('noise', [120, 60], 3.5, 0.7, { attack: 1 })],
} satisfies Record<string, Sound>;
type Call = keyof typeof CALLS;

/** A wash of noise below `hertz`, and a call now and then. */
interface Air {
  hertz: number;
  volume: number;
  day: Call;
  night: Call;
}

const UNDERGROUND: Air = { hertz: 160, volume: 0.12, day: 'drip', night: 'drip' };
const AIRS: Partial<Record<Theme, Air>> = {
  meadow: { hertz: 420, volume: 0.05, day: 'bird', night: 'cricket' },
  autumn: { hertz: 650, volume: 0.05, day: 'crow', night: 'cricket' },
  forest: { hertz: 800, volume: 0.04, day: 'bird', night: 'owl' },
  marsh: { hertz: 300, volume: 0.05, day: 'frog', night: 'frog' },
  desert: { hertz: 560, volume: 0.06, day: 'gust', night: 'cricket' },
  coast: { hertz: 950, volume: 0.08, day: 'gull', night: 'gust' },
  highland: { hertz: 500, volume: 0.07, day: 'crow', night: 'owl' },
  snow: { hertz: 750, volume: 0.07, day: 'gust', night: 'gust' },
  volcanic: { hertz: 140, volume: 0.18, day: 'rumble', night: 'rumble' },
  obsidian: { hertz: 140, volume: 0.18, day: 'rumble', night: 'rumble' },
  gloom: { hertz: 220, volume: 0.09, day: 'crow', night: 'owl' },
};

const FADE_SECONDS = 1;
const CALL_GAP_SECONDS = { least: 3, most: 10 };
const SWELL = { hertz: 0.11, depth: 0.35 };

/** The quiet sound of a place. */
export class Ambience {
  readonly #synth: Synth;
  readonly #filter: BiquadFilterNode;
  readonly #level: GainNode;
  #air: Air | null = null;
  #nextCall = 0;

  constructor(synth: Synth) {
    const { context } = synth;
    this.#synth = synth;
    this.#filter = new BiquadFilterNode(context, { type: 'lowpass' });
    this.#level = new GainNode(context, { gain: 0 });
    const [wash, swell, swelling] = [
      synth.noise(),
      new OscillatorNode(context, { frequency: SWELL.hertz }),
      new GainNode(context),
    ];
    swell.connect(new GainNode(context, { gain: SWELL.depth })).connect(swelling.gain);
    wash.connect(this.#filter).connect(swelling).connect(this.#level).connect(synth.output);
    wash.start();
    swell.start();
  }

  /** Call often. `darkness` runs from 0 by day to 1 at night. No birds get into a dungeon. */
  keep(theme: Theme, darkness: number, indoors: boolean): void {
    const air = indoors && theme !== 'volcanic' && theme !== 'obsidian' ? UNDERGROUND : (AIRS[theme] ?? UNDERGROUND);
    const now = this.#synth.context.currentTime;
    if (air !== this.#air) {
      this.#air = air;
      this.#filter.frequency.setTargetAtTime(air.hertz, now, FADE_SECONDS);
      this.#level.gain.setTargetAtTime(air.volume, now, FADE_SECONDS);
    }
    if (now < this.#nextCall) return;
    const { least, most } = CALL_GAP_SECONDS;
    this.#nextCall = now + least + Math.random() * (most - least);
    const call = Math.random() < darkness ? air.night : air.day;
    this.#synth.play(CALLS[call], { volume: 1, pan: Math.random() * 1.6 - 0.8, pitch: 0.9 + Math.random() * 0.2 });
  }
}
