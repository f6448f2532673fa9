// Bolts, rays and blessings.
import { distance, type Point } from '../../../../src/kernel/geometry.ts';
import { around, between, scatter, shifted } from '../drawing/maths.ts';
import type { Draw } from './effect.ts';
import { burst, FLIGHT, since, splash, swell, WHITE } from './motifs.ts';

const BLACK = '#160a24';

/** It weaves on its way, and then falls in on itself. */
export const shadow: Draw = ({ air, light }, { from, to, t }, colour) => {
  if (t > FLIGHT) {
    const left = 1 - since(FLIGHT, t);
    air.dab('glow', to.chest, 14 + left * 36, BLACK, left * 1.6);
    light.dab('shell', to.chest, 6 + left * 40, colour, left + 0.2);
    return;
  }
  for (let puff = 7; puff >= 0; puff--) {
    const share = Math.max(0.1, t / FLIGHT - puff * 0.04);
    const at = shifted(between(from.chest, to.chest, share), 0, Math.sin(share * 13) * 9);
    air.dab('glow', at, 25 - puff * 2, colour, 0.7);
    air.dab('disc', at, 12 - puff * 1.2, BLACK, 1 - puff * 0.08);
  }
};

export const drain: Draw = ({ air, light }, { from, to, t, seed }, colour) => {
  air.dab('glow', to.chest, 30, BLACK, swell(t) * 0.7);
  light.line(to.chest, from.chest, 6, colour, swell(t) * 0.35);
  for (let mote = 0; mote < 12; mote++) {
    const share = t * 1.9 - mote * 0.08;
    if (share < 0 || share > 1) continue;
    const at = shifted(between(to.chest, from.chest, share), 0, swell(share) * (scatter(seed, mote) - 0.6) * 64);
    air.dab('disc', at, 5, '#c01848');
    light.dab('glow', at, 12, colour);
  }
  if (t > 0.45) light.dab('glow', from.chest, 36, colour, swell(since(0.45, t)) * 0.8);
};

export const poison: Draw = (brushes, { from, to, t, seed }, colour) => {
  const { air } = brushes;
  const lands = 0.35;
  if (t < lands) {
    for (let blob = 0; blob < 4; blob++) {
      const share = Math.max(0, t / lands - blob * 0.06);
      air.dab('drop', shifted(between(from.chest, to.chest, share), 0, -swell(share) * 36), 10 - blob * 2, colour);
    }
    return;
  }
  const after = since(lands, t);
  splash(brushes, to.chest, after, seed, '#5c9818');
  for (let puff = 0; puff < 7; puff++) {
    const at = shifted(to.chest, (scatter(seed, puff) - 0.5) * 46, 16 - after * (14 + scatter(puff, seed) * 44));
    air.dab('glow', at, 16 + after * 12, colour, 0.8 - after * 0.8);
    air.dab('shell', at, 3 + after * 5, '#e8ffa8', 2 - after * 2);
  }
};

export const meteor: Draw = (brushes, { to, t, seed }, colour) => {
  const { floor, air, light } = brushes;
  const lands = 0.4;
  if (t > lands) {
    const after = since(lands, t);
    floor.dab('disc', to.feet, 60, '#24120c', 0.8 - after * 0.8, 0.5);
    light.dab('shell', to.feet, 30 + Math.sqrt(after) * 100, colour, 1 - after, 0.5);
    burst(brushes, shifted(to.feet, 0, -16), after, seed, colour, 66);
    splash(brushes, shifted(to.feet, 0, -24), after, seed, '#ffc050');
    return;
  }
  const along = (behind: number): Point => between(shifted(to.feet, -150, -330), to.feet, t / lands - behind);
  floor.dab('glow', to.feet, 20 + t * 110, colour, 0.8, 0.5);
  air.stretch('spike', along(0), along(0.4), 42, '#ee5a1c', 0.8);
  light.stretch('spike', along(0), along(0.28), 26, '#ffe9a0');
  air.dab('disc', along(0), 23, '#ee5a1c');
  air.dab('disc', along(-0.005), 16, '#4a2418');
};

export const shard: Draw = ({ air, light }, { from, to, t, seed }, colour) => {
  const lands = 0.45;
  if (t > lands) {
    const after = since(lands, t);
    light.dab('glow', to.chest, 30, colour, 1 - after);
    for (let piece = 0; piece < 9; piece++) {
      const at = (out: number): Point => shifted(around(to.chest, out, piece / 9 + seed), 0, after * after * 22);
      air.stretch('diamond', at(after * 44), at(after * 44 + 22), 7, piece % 2 ? WHITE : colour, 2 - after * 2);
    }
    return;
  }
  const length = 62 / Math.max(62, distance(from.chest, to.chest));
  const along = (behind: number): Point => between(from.chest, to.chest, Math.max(0, t / lands - behind * length));
  light.line(along(1.8), along(0.3), 12, '#3f86e0', 0.5);
  air.stretch('diamond', along(1), along(0), 16, '#5aa8f0');
  air.stretch('diamond', along(0.9), along(0), 7, WHITE);
};

export const beam: Draw = ({ air, light }, { from, to, t }, colour) => {
  const strength = Math.min(1, t * 8, 3 - t * 3);
  light.line(from.chest, to.chest, (24 + Math.sin(t * 36) * 4) * strength, '#c070e8', 0.7);
  air.line(from.chest, to.chest, 8 * strength, WHITE);
  light.dab('glow', from.chest, 20, colour, strength);
  light.dab('glow', to.chest, 36, colour, strength);
};

/** Three small stars, each by its own way. */
export const spark: Draw = ({ air, light }, { from, to, t, seed }, colour) => {
  for (let star = 0; star < 3; star++) {
    const share = Math.max(0, t * 1.9 - star * 0.18);
    const bow = swell(Math.min(1, share)) * (star - 1) * 34;
    const at = shifted(between(from.chest, to.chest, Math.min(1, share)), 0, bow + (star - 1) * 8);
    const [size, alpha] = share > 1 ? [share * 17, 3.5 - share * 2.2] : [9 + scatter(seed + star, t) * 5, 1];
    light.dab('glow', at, size * 1.3, colour, alpha);
    air.dab('diamond', at, size, WHITE, alpha, 0.22);
    air.dab('diamond', at, size * 0.22, WHITE, alpha, 4.5);
  }
};

export const song: Draw = ({ floor, air, light }, { from, t }, colour) => {
  floor.dab('ring', from.feet, 26 + t * 90, colour, 1 - t, 0.5);
  for (let note = 0; note < 7; note++) {
    const age = t * 1.5 - note * 0.08;
    if (age < 0 || age > 1) continue;
    const at = shifted(around(from.feet, 40, note / 7 + age * 0.4), 0, -16 - age * 76);
    light.dab('glow', at, 15, colour, swell(age) * 0.4);
    air.dab('note', shifted(at, 1, 1), 11, BLACK, swell(age) * 2);
    air.dab('note', at, 11, note % 2 ? colour : '#ffe9a0', swell(age) * 2);
  }
};

/** Rings wash upward, and drive dark specks out. */
export const cleanse: Draw = ({ air, light }, { to, t, seed }, colour) => {
  light.dab('glow', to.chest, 28, colour, swell(t) * 0.5, 1.7);
  for (const lag of [0, 0.18, 0.36]) {
    const age = t * 1.36 - lag;
    if (age > 0 && age < 1) air.dab('ring', shifted(to.feet, 0, -age * 76), 32, colour, swell(age) * 1.6, 0.4);
  }
  for (let speck = 0; speck < 7; speck++) {
    const at = shifted(to.chest, (scatter(seed, speck) - 0.5) * 90 * t, -t * (30 + scatter(speck, seed) * 50));
    air.dab('disc', at, 4, '#4a2860', 1.3 - t * 1.3);
  }
};
