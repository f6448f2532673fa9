import { Rectangle, Texture } from 'pixi.js';
import type { Exhibit } from './texture-cache.ts';

/** It covers whole pixels at every zoom, so that no seams show. */
const WIDTH = 16;

export interface Strip {
  exhibit: Exhibit;
  /** Of its middle, in pixels from the anchor. */
  column: number;
}

const known = new WeakMap<Exhibit, Strip[]>();

/** A picture cut into upright strips, which can be drawn at different depths. The first has the shadow and emitters. */
export function stripsOf(whole: Exhibit): Strip[] {
  const strips = known.get(whole) ?? [];
  if (strips.length > 0) return strips;
  known.set(whole, strips);
  const { texture, x, y } = whole.body;
  for (let edge = Math.floor(x / WIDTH) * WIDTH; edge < x + texture.width; edge += WIDTH) {
    const [left, right] = [Math.max(edge, x), Math.min(edge + WIDTH, x + texture.width)];
    const frame = new Rectangle(left - x, 0, right - left, texture.height);
    const body = { texture: new Texture({ source: texture.source, frame }), x: left, y };
    const exhibit = strips.length === 0 ? { ...whole, body } : { body, shadow: null, emitters: [] };
    strips.push({ exhibit, column: edge + WIDTH / 2 });
  }
  return strips;
}
