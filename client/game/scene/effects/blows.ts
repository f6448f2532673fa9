// What weapons, beasts and the wild do.
import type { Point } from '../../../../src/kernel/geometry.ts';
import { around, between, scatter, shifted } from '../drawing/maths.ts';
import { drawDust } from './dust.ts';
import type { Draw } from './effect.ts';
import { burst, since, splash, swell, WHITE } from './motifs.ts';

export const bleed: Draw = (brushes, { to, t, seed }, colour) => {
  const [start, end] = [shifted(to.chest, -20, -16), shifted(to.chest, 20, 12)];
  brushes.floor.dab('disc', to.feet, 10 + t * 20, '#7a1018', swell(t), 0.5);
  brushes.air.line(start, between(start, end, Math.min(1, t * 6)), 8, colour, 1.6 - t * 2);
  splash(brushes, to.chest, t, seed, colour);
};

export const thrust: Draw = (brushes, { from, to, t, seed }, colour) => {
  const along = (share: number): Point => between(from.chest, to.chest, share);
  const reach = 0.5 + Math.min(1, t * 3) * 1.1;
  brushes.light.line(along(0.1), along(reach), 16, colour, 0.5 - t * 0.5);
  brushes.air.stretch('spike', along(0.2), along(reach), 11, WHITE, 1.8 - t * 1.8);
  brushes.light.dab('ring', to.chest, 6 + t * 12, colour, swell(t), 2.2);
  if (t > 0.3) burst(brushes, to.chest, since(0.3, t), seed, colour, 14);
};

export const claw: Draw = ({ air, light }, { to, t }, colour) => {
  for (const side of [-13, 0, 13]) {
    const [start, end] = [shifted(to.chest, side + 16, side / 3 - 26), shifted(to.chest, side - 16, side / 3 + 24)];
    const tip = between(start, end, Math.min(1, t * 4));
    air.stretch('diamond', start, tip, 9, '#a02818', 2 - t * 2);
    light.stretch('diamond', start, tip, 5, colour, 2 - t * 2);
  }
};

export const thorns: Draw = ({ floor, air }, { to, t, seed }, colour) => {
  const grown = Math.min(1, t * 5, 4 - t * 4);
  floor.dab('disc', to.feet, 40, '#2c3818', grown * 0.7, 0.5);
  for (let stem = 0; stem < 9; stem++) {
    const foot = around(to.feet, 30, stem / 9 + seed);
    const tip = shifted(foot, (to.feet.x - foot.x) * 0.5 * grown, -(28 + scatter(seed, stem) * 26) * grown);
    const knot = between(foot, tip, 0.45);
    air.stretch('spike', foot, tip, 10, stem % 2 ? colour : '#4a6a28');
    air.stretch('spike', knot, shifted(knot, (stem % 2 ? 11 : -11) * grown, -6 * grown), 5, '#e0e8a8');
  }
};

/** A whirlwind, which crosses over to its target. */
export const wind: Draw = ({ air, floor }, { from, to, t }, colour) => {
  const foot = between(from.feet, to.feet, Math.min(1, 0.2 + t * 1.8));
  const strength = Math.min(t * 8, 3 - t * 3, 1);
  floor.dab('shell', foot, 30, colour, strength * 0.6, 0.5);
  for (let coil = 0; coil < 6; coil++) {
    const centre = shifted(foot, Math.sin(t * 14 + coil) * 4, -6 - coil * 12);
    const at = (piece: number): Point => around(centre, 9 + coil * 5, t * 4 + coil * 0.37 - piece * 0.1);
    for (let piece = 0; piece < 6; piece++)
      air.line(at(piece), at(piece + 1), 5 - piece * 0.5, colour, strength * (1 - piece / 8));
  }
};

export const leap: Draw = (brushes, { from, origin, t, seed }, colour) => {
  drawDust(brushes, origin, 34, t, seed);
  for (const height of [10, 28, 46]) {
    const tail = between(origin, from.feet, Math.min(1, t + height / 150));
    brushes.light.stretch('diamond', shifted(tail, 0, -height), shifted(from.feet, 0, -height), 6, colour, 1 - t);
  }
  if (t > 0.4) brushes.floor.dab('ring', from.feet, 18 + since(0.4, t) * 46, colour, 1 - since(0.4, t), 0.5);
};

export const frenzy: Draw = ({ floor, air, light }, { from, t, seed }, colour) => {
  floor.dab('glow', from.feet, 56, colour, swell(t), 0.5);
  light.dab('glow', from.chest, 36 + Math.sin(t * 40) * 6, colour, swell(t) * 0.8, 1.3);
  for (let tongue = 0; tongue < 11; tongue++) {
    const foot = around(from.feet, 24, tongue / 11);
    const height = (26 + scatter(tongue + seed, Math.floor(t * 9)) * 46) * swell(t);
    const tip = shifted(foot, (foot.x - from.feet.x) * 0.7, -height);
    air.stretch('spike', foot, tip, 11, tongue % 2 ? colour : '#ff9a30', 0.6);
  }
};
