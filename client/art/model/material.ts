import { type Rgb, rgb } from './colour.ts';
import { lattice, noise } from './noise.ts';

/** The brightness at a point of a face, given in tiles along it and up it. */
export type Texture = (along: number, up: number) => number;

export interface Material {
  colour: Rgb;
  /** From 0 to 1. */
  shine: number;
  /** Ignores light and shade. */
  glows: boolean;
  texture: Texture | null;
}

/** A material, or the `#rrggbb` of a plain one. */
export type Paint = Material | string;

export function toMaterial(paint: Paint): Material {
  return typeof paint === 'string' ? { colour: rgb(paint), shine: 0, glows: false, texture: null } : paint;
}

export const shiny = (colour: string, shine = 0.9): Material => ({ ...toMaterial(colour), shine });
export const glowing = (colour: string): Material => ({ ...toMaterial(colour), glows: true });
export const textured = (colour: string, texture: Texture): Material => ({ ...toMaterial(colour), texture });

export function mottled(colour: string, grain: number, depth: number): Material {
  return textured(colour, (along, up) => 1 + (noise(along * grain, up * grain) - 0.55) * depth);
}

interface Courses {
  width: number;
  height: number;
  /** The brightness of the joints. */
  joint: number;
  /** How much the pieces differ in brightness. */
  variety: number;
  /** How much each row darkens under the one above, as shingles do. */
  overlap?: number;
  /** Repeats with each tile, so that separately baked pieces match. */
  tiling?: boolean;
}

/** Staggered rows of bricks, shingles or planks. */
export function courses({ width, height, joint, variety, overlap = 0, tiling = false }: Courses): Texture {
  const columnsPerTile = Math.round(1 / width);
  return (along, up) => {
    const row = Math.floor(up / height);
    const position = (along + 32) / width + row * 0.5 + lattice(row, 0) * 0.25;
    const column = Math.floor(position);
    const withinRow = up / height - row;
    if (withinRow * height < 0.03 || (position - column) * width < 0.028) return joint;
    const own = (lattice(tiling ? column % columnsPerTile : column, row) - 0.5) * variety;
    const relief = overlap ? (0.5 - withinRow) * overlap : withinRow > 0.8 ? 0.1 : 0;
    return (1 + own + relief) * (tiling ? 1 : 0.9 + noise(along * 1.3, up * 0.9) * 0.2);
  };
}

export const GOLD = shiny('#eab43e', 0.8);
export const STEEL = shiny('#8f9cb2');
export const IRON = shiny('#4e5260', 0.5);
export const LEATHER = '#73482c';
export const LINEN = '#f1eadb';
export const BONE = '#e6dfc6';
export const INK = '#221c2a';
export const BEAM = '#5e3b26';
export const ROPE = '#d8c391';
export const PLANK = textured('#a06c3c', courses({ width: 0.22, height: 9, joint: 0.55, variety: 0.3 }));
