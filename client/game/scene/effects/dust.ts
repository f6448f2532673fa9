import type { Point } from '../../../../src/kernel/geometry.ts';
import type { Brushes } from '../drawing/brush.ts';
import { scatter, shifted } from '../drawing/maths.ts';
import type { Effect } from './effect.ts';

export const DUST = '#cfc0a6';

export function drawDust({ air }: Brushes, centre: Point, reach: number, t: number, seed: number): void {
  for (let puff = 0; puff < 16; puff++) {
    const angle = scatter(seed, puff) * 2 * Math.PI;
    const out = reach * (0.3 + scatter(puff, seed) * 0.7) * (0.4 + Math.sqrt(t) * 0.6);
    const at = shifted(centre, Math.cos(angle) * out, (Math.sin(angle) * out) / 2 - t * 46);
    air.dab('glow', at, reach * (0.3 + t * 0.3), DUST, Math.min(t * 6, 1 - t));
  }
}

export const COLLAPSE: Effect = {
  seconds: 2.4,
  colour: DUST,
  draw: (brushes, { to, t, seed }) => drawDust(brushes, to.feet, 115, t, seed),
};
