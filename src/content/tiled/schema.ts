// The parts of Tiled's JSON formats that decide what it shows where.
import { z } from 'zod';
import { MAX_MAP_SIDE } from '../world-map.ts';
import { COMPRESSIONS } from './layer-data.ts';

const side = z.int().min(16).max(MAX_MAP_SIDE);
const size = z.number().optional();

/** Tiled 1.9 writes `class`, and the versions before and after it `type`. */
const classedSchema = z.object({
  type: z.string().optional(),
  class: z.string().optional(),
  properties: z.array(z.object({ name: z.string(), value: z.unknown() })).default([]),
});
export type Classed = z.output<typeof classedSchema>;

export const ALIGNMENTS = [
  ...['topleft', 'top', 'topright'],
  ...['left', 'center', 'right'],
  ...['bottomleft', 'bottom', 'bottomright'],
] as const;

export const tilesetSchema = z.object({
  tilewidth: z.number().default(0),
  tileheight: z.number().default(0),
  tileoffset: z.object({ x: z.number().default(0), y: z.number().default(0) }).default({ x: 0, y: 0 }),
  objectalignment: z.enum(['unspecified', ...ALIGNMENTS]).default('unspecified'),
  tilerendersize: z.string().default('tile'),
  /** In a collection of images, each has a size of its own. */
  tiles: z
    .array(classedSchema.extend({ id: z.int(), width: size, height: size, imagewidth: size, imageheight: size }))
    .default([]),
});

const tilesetUseSchema = tilesetSchema.extend({ firstgid: z.int(), source: z.string().optional() });
export type Tileset = z.output<typeof tilesetUseSchema>;

/** What an object leaves out, its template may give. */
const figureSchema = classedSchema.extend({
  width: size,
  height: size,
  rotation: z.number().optional(),
  visible: z.boolean().optional(),
  gid: z.number().optional(),
  polygon: z.unknown().optional(),
  polyline: z.unknown().optional(),
  text: z.unknown().optional(),
});
export type Figure = z.output<typeof figureSchema>;

const objectSchema = figureSchema.extend({
  x: z.number().default(0),
  y: z.number().default(0),
  template: z.string().optional(),
});
export type TiledObject = z.output<typeof objectSchema>;

export const templateSchema = z.object({ object: figureSchema, tileset: tilesetUseSchema.optional() });

const layerSchema = z.object({
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']).optional(),
  name: z.string().default(''),
  visible: z.boolean().default(true),
  opacity: z.number().default(1),
  /** In pixels. */
  offsetx: z.number().default(0),
  offsety: z.number().default(0),
  parallaxx: z.number().default(1),
  parallaxy: z.number().default(1),
  /** In tiles. */
  x: z.number().default(0),
  y: z.number().default(0),
  width: size,
  height: size,
  data: z.union([z.array(z.number()), z.string()]).default([]),
  compression: z.enum(COMPRESSIONS).default(''),
  objects: z.array(objectSchema).default([]),
  /** Of a group. */
  get layers(): z.ZodOptional<z.ZodArray<typeof layerSchema>> {
    return z.array(layerSchema).optional();
  },
});
export type Layer = z.output<typeof layerSchema>;

export const mapSchema = z.object({
  orientation: z.literal('orthogonal'),
  infinite: z.literal(false, "must be turned off in the map's properties").optional(),
  width: side,
  height: side,
  tilewidth: z.int().positive(),
  tileheight: z.int().positive(),
  tilesets: z.array(tilesetUseSchema),
  layers: z.array(layerSchema),
});
export type TiledMap = z.output<typeof mapSchema>;
