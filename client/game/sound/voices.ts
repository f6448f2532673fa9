import type { Rank, SoundCue } from './frame-sounds.ts';
import type { Sound } from './synth.ts';
import { secondsOf } from './synth.ts';

/** Each rank has voices of its own, so that no army drowns out a whisper. `gap` is the least time between two alike. */
const LIMITS: Record<Rank, { voices: number; gapMs: number }> = {
  news: { voices: 3, gapMs: 500 },
  own: { voices: 3, gapMs: 150 },
  passing: { voices: 2, gapMs: 400 },
};

/** Decides which sounds there is room for. */
export class Voices {
  #busy: { sound: Sound; rank: Rank; began: number; ends: number }[] = [];

  admit({ sound, rank }: SoundCue, now: number): boolean {
    const { voices, gapMs } = LIMITS[rank];
    this.#busy = this.#busy.filter(({ ends }) => ends > now);
    const peers = this.#busy.filter((voice) => voice.rank === rank);
    if (peers.length >= voices || peers.some((voice) => voice.sound === sound && now - voice.began < gapMs))
      return false;
    this.#busy.push({ sound, rank, began: now, ends: now + Math.max(gapMs, secondsOf(sound) * 1000) });
    return true;
  }
}
