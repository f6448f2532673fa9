import type { GameEvent } from '../../../src/protocol/events.ts';
import { lastAnswer } from '../feature.ts';
import type { WorldAndFeatures } from '../game.ts';
import { daylightAt } from '../scene/daylight.ts';
import type { Frame } from '../world/world.ts';
import { Ambience } from './ambience.ts';
import type { SoundCue } from './frame-sounds.ts';
import { soundsIn } from './frame-sounds.ts';
import { muted } from './mute.ts';
import { Synth } from './synth.ts';
import { Voices } from './voices.ts';

const VOLUME = 0.6;
/** No two blows have quite the same pitch. */
const PITCH_SPREAD = 0.16;
const GESTURES = ['pointerup', 'keydown'];

class SoundPlayer {
  readonly context = new AudioContext();
  readonly #synth: Synth;
  readonly #ambience: Ambience;
  readonly #voices = new Voices();

  constructor() {
    const { context } = this;
    const master = new GainNode(context, { gain: VOLUME });
    master.connect(new DynamicsCompressorNode(context, { threshold: -12, knee: 12 })).connect(context.destination);
    this.#synth = new Synth(context, master);
    this.#ambience = new Ambience(this.#synth);
  }

  applyFrame(frame: Frame, { features, world }: WorldAndFeatures): void {
    const { me, self, map, clock, entities } = world;
    // What was scheduled on a suspended context would all sound at once when it resumes.
    if (this.context.state !== 'running') return;
    this.#ambience.keep(map.value.theme, daylightAt(clock.value).darkness, self.value.instance !== null);
    const ofFeatures = (event: GameEvent): SoundCue | null =>
      lastAnswer(features, ({ soundOf }) => soundOf?.(event, me.value, world));
    for (const soundCue of soundsIn(frame, me.value, entities, ofFeatures)) {
      if (!this.#voices.admit(soundCue, performance.now())) continue;
      const pitch = soundCue.rank === 'news' ? 1 : 1 + (Math.random() - 0.5) * PITCH_SPREAD;
      this.#synth.play(soundCue.sound, { ...soundCue, pitch });
    }
  }
}

/** Plays the world's sounds until `signal` aborts: from the first click or key, unless muted or in a hidden tab. */
export function playSounds(game: WorldAndFeatures, signal: AbortSignal): void {
  let player: SoundPlayer | null = null;
  let allowed = false;
  const settle = (): void => {
    const wanted = allowed && !muted.peek() && !document.hidden;
    if (wanted) player ??= new SoundPlayer();
    // Either fails only for want of a device, or once the context is closed.
    (wanted ? player?.context.resume() : player?.context.suspend())?.catch(() => undefined);
  };
  const onGesture = (): void => {
    allowed = navigator.userActivation?.hasBeenActive ?? true;
    if (player?.context.state !== 'running') settle();
  };
  for (const type of GESTURES) addEventListener(type, onGesture, { signal, capture: true });
  document.addEventListener('visibilitychange', settle, { signal });
  allowed = navigator.userActivation?.hasBeenActive ?? false;
  const stops = [muted.subscribe(settle), game.world.onFrame((frame) => player?.applyFrame(frame, game))];
  signal.addEventListener('abort', () => {
    for (const stop of stops) stop();
    void player?.context.close();
  });
}
