import { lighter } from '../model/colour.ts';
import { courses, glowing, type Material, mottled, textured } from '../model/material.ts';
import type { Mesh } from '../model/mesh.ts';
import type { Palette } from '../palettes.ts';

export interface PropStyle {
  palette: Palette;
  variant: number;
  owner: string;
  neighbours: number;
}

/** Centred on the origin, with its front toward +y. The viewer sees its +x and +y sides. */
export type PropModel = (style: PropStyle) => Mesh;

export const DARKNESS = '#2a2633';
export const CANDLELIGHT = glowing('#ffd479');
export const CANVAS = '#f5ecd6';

const BRICKS = courses({ width: 0.62, height: 0.3, joint: 0.68, variety: 0.24 });
const SHINGLES = courses({ width: 0.27, height: 0.25, joint: 0.66, variety: 0.24, overlap: 0.3 });

export const brickwork = ({ masonry }: Palette): Material => textured(masonry, BRICKS);
export const dressedStone = ({ masonry }: Palette): Material => mottled(lighter(masonry, 0.36), 4, 0.16);
export const shingles = (colour: string): Material => textured(colour, SHINGLES);
