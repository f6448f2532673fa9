import type { Ground } from '../../../src/game/reports/protocol.ts';
import { paintMinimap } from '../../art/ground/minimap.ts';
import { MINIMAP_SCALE, tileToPixel } from '../../art/projection.ts';

/** The minimap's colours with one pixel for each tile, which stays sharp at any zoom. */
export function paintTerrain(ground: Ground): HTMLCanvasElement {
  const { width, height } = ground;
  const minimap = paintMinimap({ kind: 'minimap', map: { ...ground, ground: Uint8Array.from(ground.ground) } });
  const tiles = new ImageData(width, height);
  for (let tile = 0; tile < width * height; tile++) {
    const { x, y } = tileToPixel(tile % width, Math.floor(tile / width));
    const [column, row] = [Math.floor(x * MINIMAP_SCALE) - minimap.x, Math.floor(y * MINIMAP_SCALE) - minimap.y];
    const at = 4 * (row * minimap.image.width + column);
    tiles.data.set(minimap.image.data.subarray(at, at + 4), 4 * tile);
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(tiles, 0, 0);
  return canvas;
}
