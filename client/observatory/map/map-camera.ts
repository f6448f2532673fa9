import { clamp, type Point } from '../../../src/kernel/geometry.ts';

const FARTHEST = 0.5;
const NEAREST = 40;

/** Looks at the map from the same corner as the game does. */
export class MapCamera {
  /** In tiles. */
  centre: Point = { x: 0, y: 0 };
  /** Half a tile's width, in CSS pixels. */
  zoom = 4;
  width = 1;
  height = 1;

  toScreen({ x, y }: Point): Point {
    const [dx, dy] = [x - this.centre.x, y - this.centre.y];
    return { x: this.width / 2 + (dx - dy) * this.zoom, y: this.height / 2 + ((dx + dy) * this.zoom) / 2 };
  }

  /** Moves the picture by so many pixels. */
  pan(right: number, down: number): void {
    const [across, along] = [right / (2 * this.zoom), down / this.zoom];
    this.centre = { x: this.centre.x - along - across, y: this.centre.y - along + across };
  }

  /** What is under the pixel stays there. */
  magnify(factor: number, pixel: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const [right, down] = [pixel.x - this.width / 2, pixel.y - this.height / 2];
    this.pan(-right, -down);
    this.zoom = clamp(this.zoom * factor, FARTHEST, NEAREST);
    this.pan(right, down);
  }

  fit(map: { width: number; height: number }): void {
    const span = map.width + map.height;
    this.centre = { x: map.width / 2, y: map.height / 2 };
    this.zoom = clamp(Math.min(this.width / span, (2 * this.height) / span), FARTHEST, NEAREST);
  }
}
