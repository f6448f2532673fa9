// Circles on the ground that warn, and erupt.
import type { Point } from '../../../../src/kernel/geometry.ts';
import { TILE_WIDTH } from '../../../art/projection.ts';
import type { Brushes } from '../drawing/brush.ts';
import { around, scatter, shifted } from '../drawing/maths.ts';

export const ERUPTION_MS = 700;
export const RED = '#f0321e';
const ORANGE = '#ff9a30';
const YELLOW = '#ffe9a0';
const RIM_PIECES = 40;
const FLAMES = 22;

/** In the world's pixels. `radius` is half the width of its ellipse. */
export interface Circle {
  centre: Point;
  radius: number;
}

export function circleOf(centre: Point, tiles: number): Circle {
  return { centre, radius: (tiles * TILE_WIDTH) / Math.SQRT2 };
}

export function drawRim({ floor, light }: Brushes, circle: Circle, colour: string, glow: number, dashed = false): void {
  const at = (piece: number): Point => around(circle.centre, circle.radius, piece / RIM_PIECES);
  for (let piece = 0; piece < RIM_PIECES; piece++) {
    if (dashed && piece % 4 === 3) continue;
    floor.line(at(piece), at(piece + 1), 7, colour);
    // Light is not dimmed by the night.
    light.line(at(piece), at(piece + 1), 3, colour, glow);
  }
}

/** It flickers faster as it fills. */
export function flicker(filled: number): number {
  return 0.55 + Math.sin(filled * filled * 40) * 0.25;
}

export function drawWarning(brushes: Brushes, circle: Circle, filled: number): void {
  const { floor, light } = brushes;
  const { centre, radius } = circle;
  floor.dab('patch', centre, radius, RED, 0.3, 0.5);
  floor.dab('patch', centre, radius * filled, RED, 0.55, 0.5);
  light.dab('shell', centre, radius * filled, ORANGE, 0.4, 0.5);
  drawRim(brushes, circle, RED, flicker(filled));
}

export function drawEruption({ floor, air, light }: Brushes, { centre, radius }: Circle, t: number): void {
  floor.dab('patch', centre, radius, ORANGE, 0.8 - t, 0.5);
  light.dab('glow', centre, radius * 1.4, ORANGE, 1 - t, 0.6);
  for (let flame = 0; flame < FLAMES; flame++) {
    const foot = around(centre, radius * Math.sqrt(scatter(flame, 2)) * 0.9, scatter(flame, 1));
    const at = shifted(foot, 0, -Math.sqrt(t) * (30 + scatter(flame, 3) * 50));
    air.dab('disc', at, 11 * (1 - t), flame % 2 ? RED : ORANGE, 0.8, 2.4);
    light.dab('glow', at, 12, YELLOW, 1 - t, 2.4);
  }
}
