import { clamp, type Point } from '../../../src/kernel/geometry.ts';
import { VIEW_TILES } from '../../../src/protocol/views.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../art/projection.ts';
import type { Box } from './drawing/box.ts';

/** In quarters, a ground chunk covers whole pixels and shows no seams. */
const ZOOM_STEP = 0.25;
/** A screen narrower than this may zoom out one step more. */
const PHONE_PIXELS = 500;

/** Which part of the world's pixels is on the screen. */
export class Camera {
  width = 1;
  height = 1;
  zoom = 1;
  /** Where the world's origin is on the screen. */
  readonly origin: Point = { x: 0, y: 0 };
  #steps = 0;

  zoomBy(steps: number): void {
    this.#steps = clamp(this.#steps + steps, Math.min(this.width, this.height) < PHONE_PIXELS ? -2 : -1, 3);
  }

  aim(focus: Point, width: number, height: number): void {
    // A large window is zoomed in, so that it shows about as far as the server lets a character see.
    const fit = (width / TILE_WIDTH + height / TILE_HEIGHT) / (2 * VIEW_TILES);
    this.zoom = Math.max(1, Math.round(fit / ZOOM_STEP) * ZOOM_STEP) + this.#steps * ZOOM_STEP;
    this.width = width;
    this.height = height;
    this.origin.x = Math.round(width / 2) - Math.round(Math.round(focus.x) * this.zoom);
    this.origin.y = Math.round(height / 2) - Math.round(Math.round(focus.y) * this.zoom);
  }

  /** What is on the screen and a margin around it, in the world's pixels. */
  view(margin = 0): Box {
    const { x, y } = this.toWorld({ x: 0, y: 0 });
    const [width, height] = [this.width / this.zoom, this.height / this.zoom];
    return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
  }

  toWorld({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.zoom, y: (y - this.origin.y) / this.zoom };
  }

  toScreen({ x, y }: Point): Point {
    return { x: Math.round(x * this.zoom + this.origin.x), y: Math.round(y * this.zoom + this.origin.y) };
  }
}
