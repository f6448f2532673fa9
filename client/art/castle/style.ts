import { saturate, type Vector } from '../model/maths.ts';
import type { Mesh } from '../model/mesh.ts';
import { hash } from '../model/noise.ts';
import type { Palette } from '../palettes.ts';

export interface PieceStyle {
  palette: Palette;
  owner: string;
  frame: number;
  /** From 0 at the first frame to 1 at the last. */
  phase: number;
  wear: number;
}

export type PieceModel = (style: PieceStyle) => Mesh;

/** A part, modelled about its own middle, on its way from `from` to the ground. Each seed falls differently. */
export function tumbling(part: Mesh, [x, y, z]: Vector, phase: number, seed: number, spread: number): Mesh {
  const chance = (salt: number): number => hash(seed, salt) - 0.5;
  const delay = hash(seed, 9) * 0.35;
  const fallen = saturate((phase - delay) / (1 - delay));
  return part
    .roll(fallen * (90 + chance(1) * 24) * (seed % 2 ? 1 : -1))
    .yaw(fallen * chance(2) * 150)
    .at(x + fallen * chance(3) * spread * 0.6, y + fallen * chance(4) * spread, z + fallen * fallen * (0.08 - z));
}
