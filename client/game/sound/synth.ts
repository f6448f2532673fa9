// Sounds are lists of notes, and a note is one oscillator or a band of noise under an envelope.

export interface Note {
  wave: Exclude<OscillatorType, 'custom'> | 'noise';
  /** In hertz: its pitch, or the middle of its band, at its start and at its end. */
  from: number;
  to: number;
  seconds: number;
  volume: number;
  /** In seconds: how long after the sound's start it begins, and how long it takes to swell. */
  delay: number;
  attack: number;
}

export type Sound = readonly Note[];

/** `pan` runs from −1 on the left to 1, and `pitch` multiplies every frequency. */
export interface PlayOptions {
  volume: number;
  pan: number;
  pitch: number;
}

const NOISE_SECONDS = 4;
const SILENT = 0.001;
/** Saws and squares are harsh unless their overtones are cut off at this many times their pitch. */
const BRIGHTNESS = 4;

export function note(
  wave: Note['wave'],
  [from, to = from]: [number, number?],
  seconds: number,
  volume: number,
  { delay = 0, attack = 0.005 }: Partial<Pick<Note, 'delay' | 'attack'>> = {},
): Note {
  return { wave, from, to, seconds, volume, delay, attack };
}

/** Bell-like notes, one after another. */
export function chime(pitches: number[], gap: number, seconds: number, volume: number): Note[] {
  return pitches.map((pitch, index) => note('triangle', [pitch], seconds, volume, { delay: index * gap }));
}

export function secondsOf(sound: Sound): number {
  return Math.max(...sound.map(({ delay, seconds }) => delay + seconds));
}

export class Synth {
  readonly context: BaseAudioContext;
  readonly output: AudioNode;
  readonly #noise: AudioBuffer;

  constructor(context: BaseAudioContext, output: AudioNode) {
    this.context = context;
    this.output = output;
    const length = NOISE_SECONDS * context.sampleRate;
    this.#noise = context.createBuffer(1, length, context.sampleRate);
    const samples = this.#noise.getChannelData(0);
    for (let index = 0; index < length; index++) samples[index] = Math.random() * 2 - 1;
  }

  /** Endless, and not yet started. */
  noise(): AudioBufferSourceNode {
    return new AudioBufferSourceNode(this.context, { buffer: this.#noise, loop: true });
  }

  play(sound: Sound, { volume, pan, pitch }: PlayOptions): void {
    const { context } = this;
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(this.output);
    let sounding = sound.length;
    for (const each of sound) {
      const begins = context.currentTime + each.delay;
      const ends = begins + each.seconds;
      const [from, to] = [each.from * pitch, each.to * pitch];
      const source = each.wave === 'noise' ? this.noise() : new OscillatorNode(context, { type: each.wave });
      const filter = new BiquadFilterNode(context, {
        type: each.wave === 'noise' ? 'bandpass' : 'lowpass',
        frequency: Math.max(from, to) * BRIGHTNESS,
      });
      const { frequency } = source instanceof OscillatorNode ? source : filter;
      frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, begins)
        .linearRampToValueAtTime(each.volume * volume, begins + each.attack)
        .exponentialRampToValueAtTime(SILENT, ends);
      source.connect(filter).connect(envelope).connect(panner);
      source.onended = (): void => {
        if (--sounding === 0) panner.disconnect();
      };
      source.start(begins);
      source.stop(ends);
    }
  }
}
