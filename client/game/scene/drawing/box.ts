import type { Picture } from './layer.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function boxOf({ texture, x, y }: Picture, atX = 0, atY = 0): Box {
  return { x: atX + x, y: atY + y, width: texture.width, height: texture.height };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}
