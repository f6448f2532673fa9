import { type Point, within } from '../../../../src/kernel/geometry.ts';
import type { Actor } from '../actors/actor.ts';
import type { Brushes } from '../drawing/brush.ts';
import type { Effect } from './effect.ts';

/** A great battle shows only so many blows at once, and fewer of those that do not matter to the player. */
const MOST = 40;
const MOST_IN_PASSING = 28;
/** More on one spot would add up to a white blot. */
const BLOT = { effects: 4, tiles: 2 };

/** The blows and spells that are on their way. */
export class Effects {
  #playing: { show: Effect; from: Actor; to: Actor; origin: Point; started: number; seed: number }[] = [];

  play(show: Effect, from: Actor, to: Actor, now: number, matters: boolean): void {
    if (!matters && !this.#hasRoomFor(from, to)) return;
    const playing = { show, from, to, origin: from.feet, started: now, seed: Math.random() * 100 };
    this.#playing = [...this.#playing.slice(1 - MOST), playing];
  }

  draw(brushes: Brushes, now: number): void {
    this.#playing = this.#playing.filter(({ show, started }) => now - started < show.seconds * 1000);
    for (const { show, from, to, origin, started, seed } of this.#playing) {
      if (!from.graphic && !to.graphic) continue;
      const t = Math.max(0, now - started) / 1000 / show.seconds;
      show.draw(brushes, { from, to: to.struckFrom(from.tile), origin, t, seed }, show.colour);
    }
  }

  #hasRoomFor(from: Actor, to: Actor): boolean {
    const near = this.#playing.filter((other) => within(other.to.tile, to.tile, BLOT.tiles)).length;
    return this.#playing.length < MOST_IN_PASSING && near < BLOT.effects && Boolean(from.graphic || to.graphic);
  }
}
