import type { Actor } from './actor.ts';
import type { Brushes } from './brush.ts';
import type { Show } from './visuals.ts';

/** A great battle shows only its latest blows. */
const MOST = 40;

/** The blows and spells that are on their way. */
export class Effects {
  #playing: { show: Show; from: Actor; to: Actor; started: number; seed: number }[] = [];

  play(show: Show, from: Actor, to: Actor, now: number): void {
    this.#playing = [...this.#playing.slice(1 - MOST), { show, from, to, started: now, seed: Math.random() * 100 }];
  }

  draw(brushes: Brushes, now: number): void {
    this.#playing = this.#playing.filter(({ show, started }) => now - started < show.seconds * 1000);
    for (const { show, from, to, started, seed } of this.#playing) {
      if (!from.exhibit && !to.exhibit) continue;
      show.draw(brushes, { from, to, t: Math.max(0, now - started) / 1000 / show.seconds, seed }, show.colour);
    }
  }
}
