import { distance, type Point } from '../../../../src/kernel/geometry.ts';
import type { Prediction } from '../../movement/prediction.ts';
import { LEAP_MS } from '../../world/leaps.ts';

/** Everyone is drawn this much behind the server, so that the next step is known before the last one ends. */
const LAG_MS = 140;
/** Nobody walks this far in one step. */
const SENT_TILES = 5;

/** Where someone is shown, between tiles. */
export interface Track extends Readonly<Point> {
  readonly moving: boolean;
  /** If it knows better than the server. */
  readonly facing?: number;
  aim: (goal: Point, ms: number) => void;
  leap: (goal: Point) => void;
  advance: (ms: number) => void;
}

/** The player's own track, which hears from the server by itself. */
export function trackOf(prediction: Prediction): Track {
  return {
    get x(): number {
      return prediction.x;
    },
    get y(): number {
      return prediction.y;
    },
    get moving(): boolean {
      return prediction.moving;
    },
    get facing(): number {
      return prediction.facing;
    },
    aim: () => undefined,
    leap: () => undefined,
    advance: () => prediction.advance(performance.now()),
  };
}

/** A position that moves steadily to wherever the server last put it. */
export class Interpolation implements Track {
  x: number;
  y: number;
  #goal: Point;
  #msLeft = 0;
  #leaping = false;

  constructor({ x, y }: Point) {
    this.x = x;
    this.y = y;
    this.#goal = { x, y };
  }

  get moving(): boolean {
    return this.#msLeft > 0;
  }

  /** `ms` is how long the server says the way takes. */
  aim({ x, y }: Point, ms: number): void {
    if (x === this.#goal.x && y === this.#goal.y) return;
    this.#goal = { x, y };
    this.#msLeft = Math.max(0, ms) + LAG_MS;
    const wasSent = distance(this, this.#goal) > SENT_TILES && ms < 1000 && !this.#leaping;
    if (wasSent) this.advance(this.#msLeft);
  }

  leap({ x, y }: Point): void {
    this.#goal = { x, y };
    this.#msLeft = LEAP_MS;
    this.#leaping = true;
  }

  advance(ms: number): void {
    if (!this.moving) return;
    const share = Math.min(1, ms / this.#msLeft);
    this.x += (this.#goal.x - this.x) * share;
    this.y += (this.#goal.y - this.y) * share;
    this.#msLeft = Math.max(0, this.#msLeft - ms);
    this.#leaping &&= distance(this, this.#goal) > SENT_TILES;
  }
}
