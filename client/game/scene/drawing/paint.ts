import { CanvasSource, Texture } from 'pixi.js';
import type { Box } from './box.ts';
import type { Picture } from './layer.ts';

export type Pen = CanvasRenderingContext2D;

export function createPen(width: number, height: number, settings?: CanvasRenderingContext2DSettings): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', settings);
  if (!pen) throw new Error('The browser gives no 2D canvas.');
  return pen;
}

/** A picture of whatever `draw` puts inside the box. The pen's origin is the picture's anchor. */
export function paint(box: Box, draw: (pen: Pen) => void, resolution = 1): Picture {
  const pen = createPen(Math.ceil(box.width) * resolution, Math.ceil(box.height) * resolution);
  const [x, y] = [Math.round(box.x), Math.round(box.y)];
  pen.scale(resolution, resolution);
  pen.translate(-x, -y);
  draw(pen);
  return { texture: new Texture({ source: new CanvasSource({ resource: pen.canvas, resolution }) }), x, y };
}
