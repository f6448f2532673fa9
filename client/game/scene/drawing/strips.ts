import { Rectangle, Texture } from 'pixi.js';
import type { Graphic } from './texture-cache.ts';

/** It covers whole pixels at every zoom, so that no seams show. */
const WIDTH = 16;

export interface Strip {
  graphic: Graphic;
  /** Of its middle, in pixels from the anchor. */
  column: number;
}

const known = new WeakMap<Graphic, Strip[]>();

/** A picture cut into upright strips, which can be drawn at different depths. The first has the shadow and emitters. */
export function stripsOf(whole: Graphic): Strip[] {
  const strips = known.get(whole) ?? [];
  if (strips.length > 0) return strips;
  known.set(whole, strips);
  const { texture, x, y } = whole.body;
  for (let edge = Math.floor(x / WIDTH) * WIDTH; edge < x + texture.width; edge += WIDTH) {
    const [left, right] = [Math.max(edge, x), Math.min(edge + WIDTH, x + texture.width)];
    const frame = new Rectangle(left - x, 0, right - left, texture.height);
    const body = { texture: new Texture({ source: texture.source, frame }), x: left, y };
    const graphic = strips.length === 0 ? { ...whole, body } : { body, shadow: null, emitters: [] };
    strips.push({ graphic, column: edge + WIDTH / 2 });
  }
  return strips;
}
