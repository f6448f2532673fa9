import type { Heard, Rank } from './frame-sounds.ts';
import { SOUNDS, type SoundName } from './sounds.ts';
import { secondsOf } from './synth.ts';

/** Each rank has voices of its own, so that no army drowns out a whisper. `gap` is the least time between two alike. */
const LIMITS: Record<Rank, { voices: number; gapMs: number }> = {
  news: { voices: 3, gapMs: 500 },
  own: { voices: 3, gapMs: 150 },
  passing: { voices: 2, gapMs: 400 },
};

/** Decides which sounds there is room for. */
export class Voices {
  #busy: { name: SoundName; rank: Rank; began: number; ends: number }[] = [];

  admit({ name, rank }: Heard, now: number): boolean {
    const { voices, gapMs } = LIMITS[rank];
    this.#busy = this.#busy.filter(({ ends }) => ends > now);
    const peers = this.#busy.filter((voice) => voice.rank === rank);
    if (peers.length >= voices || peers.some((voice) => voice.name === name && now - voice.began < gapMs)) return false;
    this.#busy.push({ name, rank, began: now, ends: now + Math.max(gapMs, secondsOf(SOUNDS[name]) * 1000) });
    return true;
  }
}
