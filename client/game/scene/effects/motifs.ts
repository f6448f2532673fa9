// What several blows and spells have in common.
import type { Point } from '../../../../src/kernel/geometry.ts';
import type { Brushes } from '../drawing/brush.ts';
import { between, scatter, shifted } from '../drawing/maths.ts';
import type { Draw } from './effect.ts';

export const WHITE = '#ffffff';
/** The share of a missile's effect that it spends in the air. */
export const FLIGHT = 0.55;

export function burst({ light }: Brushes, at: Point, t: number, seed: number, colour: string, reach = 30): void {
  light.dab('glow', at, reach * (0.6 + t * 0.6), colour, 1 - t);
  for (let spark = 0; spark < 7; spark++) {
    const angle = scatter(seed, spark) * 2 * Math.PI;
    const along = (share: number): Point =>
      shifted(at, Math.cos(angle) * reach * share, Math.sin(angle) * reach * share);
    light.line(along(t * 0.9), along(t + 0.25), 3, spark % 2 ? WHITE : colour, 1 - t);
  }
}

export function motes({ light }: Brushes, feet: Point, t: number, seed: number, colour: string): void {
  for (let mote = 0; mote < 10; mote++) {
    const at = shifted(feet, (scatter(seed, mote) - 0.5) * 46, -scatter(mote, seed) * 40 - t * 46);
    light.dab('glow', at, 6, colour, 1.4 - t * 1.4);
    light.dab('glow', at, 2.5, WHITE, 1.4 - t * 1.4);
  }
}

/** A ball with a tail, from its outer colour to its core. */
export function missile(...layers: string[]): Draw {
  return (brushes, { from, to, t, seed }, colour) => {
    if (t > FLIGHT) {
      burst(brushes, to.chest, (t - FLIGHT) / (1 - FLIGHT), seed, colour, 36);
      return;
    }
    const along = (behind: number): Point => between(from.chest, to.chest, Math.max(0.1, t / FLIGHT - behind));
    brushes.light.dab('glow', along(0), 34, colour, 0.6);
    for (const [layer, tint] of layers.entries()) {
      for (let puff = 0; puff < 7; puff++) {
        const at = shifted(along(puff * 0.035 * (1 - layer * 0.3)), 0, (scatter(puff, t) - 0.5) * puff * 1.6);
        brushes.air.dab('disc', at, (10 - puff * 1.2) * (1 - layer * 0.25), tint, 0.8);
      }
    }
  };
}

/** From 0 up to 1 and back, for what swells and fades. */
export function swell(t: number): number {
  return Math.sin(t * Math.PI);
}

/** How far a part of an effect has come that begins at `start`. Below 0 before that. */
export function since(start: number, t: number): number {
  return (t - start) / (1 - start);
}

/** Drops that are flung up, and fall. */
export function splash({ air }: Brushes, at: Point, t: number, seed: number, colour: string): void {
  for (let drop = 0; drop < 9; drop++) {
    const [x, lift] = [(scatter(seed, drop) - 0.5) * 70 * t, 30 + scatter(drop, seed) * 50];
    air.dab('drop', shifted(at, x, -lift * t + (lift + 30) * t * t), 6, colour, 2.5 - t * 2.5);
  }
}
