import type { Rgb } from '../model/colour.ts';
import type { Material } from '../model/material.ts';
import { saturate, type Vector } from '../model/maths.ts';
import { RISE, TILE_HEIGHT, TILE_WIDTH } from '../projection.ts';
import { faceNormal, type SeenFace, type ViewMatrix } from './depth-map.ts';

const SUN: Vector = [-0.16, 0.68, 0.715];
const EYE: Vector = [0.612, 0.612, 0.5];
const HALFWAY: Vector = [0.25, 0.71, 0.66];
const SUNLIGHT: Rgb = [0.72, 0.58, 0.34];
const SKYLIGHT: Rgb = [0.5, 0.55, 0.7];

/** Nearness is scaled like columns and rows, so that slopes can be compared. */
export const NEARNESS_PER_TILE = 45;

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const scaled = (vector: Vector, by: number): Vector => [vector[0] * by, vector[1] * by, vector[2] * by];

export function viewView(scale: number): ViewMatrix {
  return {
    column: scaled([TILE_WIDTH / 2, -TILE_WIDTH / 2, 0], scale),
    row: scaled([TILE_HEIGHT / 2, TILE_HEIGHT / 2, -RISE], scale),
    nearness: scaled(EYE, NEARNESS_PER_TILE * scale),
  };
}

/** Puts each point where its shadow falls on screen, so that the sun's depth map is also the ground shadow. */
export function sunView(scale: number): ViewMatrix {
  const leanX = SUN[0] / SUN[2];
  const leanY = SUN[1] / SUN[2];
  return {
    column: scaled([1, -1, leanY - leanX], (TILE_WIDTH / 2) * scale),
    row: scaled([1, 1, -leanX - leanY], (TILE_HEIGHT / 2) * scale),
    nearness: [0, 0, NEARNESS_PER_TILE * scale],
  };
}

/** The point that the view view, at scale 1, shows at a column, row and nearness. */
export function unproject(column: number, row: number, nearness: number): Vector {
  const halfHeight = TILE_HEIGHT / 2;
  const z = ((halfHeight * nearness) / NEARNESS_PER_TILE - EYE[0] * row) / (halfHeight * EYE[2] + RISE * EYE[0]);
  const sum = (row + RISE * z) / halfHeight;
  const difference = column / (TILE_WIDTH / 2);
  return [(sum + difference) / 2, (sum - difference) / 2, z];
}

export interface FaceLight {
  material: Material;
  normal: Vector;
  /** 1 for a wall, 0 for a floor. */
  steepness: number;
  /** What the sky and the sun each multiply a colour by. */
  sky: Rgb;
  sun: Rgb;
  gloss: number;
}

/** `fill` is the strength of a light at the viewer. */
export function lightFace({ solid, corners }: SeenFace, fill: number): FaceLight {
  const either = faceNormal(solid.vertices, corners);
  const normal = dot(either, EYE) < 0 ? scaled(either, -1) : either;
  const { material } = solid;
  return {
    material,
    normal,
    steepness: Math.sqrt(normal[0] ** 2 + normal[1] ** 2),
    sky: scaled(SKYLIGHT, 0.92 + 0.16 * normal[2] + 0.1 * normal[1] + fill * dot(normal, EYE)),
    sun: scaled(SUNLIGHT, saturate(dot(normal, SUN) * 1.05 + 0.08)),
    gloss: material.shine && material.shine * Math.max(0, dot(normal, HALFWAY)) ** 10 * 110,
  };
}
