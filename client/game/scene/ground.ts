import type { MapView } from '../../../src/protocol/wire/messages.ts';
import { CHUNK } from '../../art/projection.ts';
import type { Camera } from './camera.ts';
import { overlap } from './drawing/box.ts';
import type { Layer } from './drawing/layer.ts';
import type { TextureCache } from './drawing/texture-cache.ts';

/** Draws the chunks in view, and orders those just outside it. Returns how many are still missing. */
export function drawGround(layer: Layer, textures: TextureCache, map: MapView, camera: Camera): number {
  const view = camera.view();
  const ahead = camera.view(CHUNK * 0.75);
  let missing = 0;
  for (let row = Math.floor(ahead.y / CHUNK); row * CHUNK < ahead.y + ahead.height; row++) {
    for (let column = Math.floor(ahead.x / CHUNK); column * CHUNK < ahead.x + ahead.width; column++) {
      const inView = overlap(view, { x: column * CHUNK, y: row * CHUNK, width: CHUNK, height: CHUNK });
      const chunk = textures.get({ kind: 'ground', map, column, row }, inView ? 'now' : 'soon');
      if (!inView) continue;
      if (chunk) layer.draw(chunk.body, 0, 0);
      else missing++;
    }
  }
  return missing;
}
