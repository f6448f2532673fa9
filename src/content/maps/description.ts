import { z } from 'zod';
import type { Point } from '../../kernel/geometry.ts';
import { GROUNDS, PROP_SHAPES, type PropKind, THEMES } from '../looks.ts';
import { id, label, levelRange, share } from '../schema/common.ts';
import { MAX_MAP_SIDE, SPOT_KINDS } from '../world-map.ts';
import { SCENE_NAMES } from './scenes.ts';

const coordinate = z
  .int()
  .min(0)
  .max(MAX_MAP_SIDE - 1);
const side = z.int().min(16).max(MAX_MAP_SIDE);
export const point = z
  .tuple([coordinate, coordinate], 'must be a tile, written [x, y]')
  .transform(([x, y]): Point => ({ x, y }));
const course = z.array(point).min(2).max(64);
export const propKind = z.enum(Object.keys(PROP_SHAPES).filter((key): key is PropKind => key in PROP_SHAPES));
const box = { from: point, to: point };

const surface = {
  ground: z.enum(GROUNDS).optional(),
  /** Props strewn over it, on about `density` of its tiles. */
  cover: z.array(propKind).default([]),
  density: share.default(0.2),
  /** A `solid` area is impassable but for its roads. In a `clear` one nothing grows but its cover. */
  fill: z.enum(['natural', 'solid', 'clear']).default('natural'),
};

const blobArea = z.strictObject({ shape: z.literal('blob'), at: point, radius: z.number().min(1).max(128) });
const bandArea = z.strictObject({ shape: z.literal('band'), along: course, width: z.number().min(1).max(64) });
const boxArea = z.strictObject({ shape: z.literal('box'), ...box });

export const areaSchema = z.discriminatedUnion('shape', [blobArea, bandArea, boxArea]);
export type Area = z.output<typeof areaSchema>;

const landSchema = z.discriminatedUnion('shape', [
  blobArea.extend(surface),
  bandArea.extend(surface),
  boxArea.extend(surface),
]);
export type Land = z.output<typeof landSchema>;

const wallSchema = z.strictObject({
  of: z.enum(['wall', 'palisade', 'fence']).default('wall'),
  along: course,
  thickness: z.int().min(1).max(4).default(1),
  /** At corners, beside gateways and on long stretches. */
  towers: z.boolean().default(false),
});
export type Wall = z.output<typeof wallSchema>;

export const spotSchema = z.strictObject({
  id,
  name: label,
  kind: z.enum(SPOT_KINDS),
  at: point,
  radius: z.int().min(2).max(20).default(5),
  /** How it is furnished, if not as usual for its kind. */
  scene: z.enum(SCENE_NAMES).optional(),
  npcs: z.array(id).default([]),
  levels: levelRange.optional(),
  /** Counts by monster. */
  monsters: z.record(id, z.int().min(1).max(100)).default({}),
});
export type SpotDescription = z.output<typeof spotSchema>;

const outpostSchema = z.strictObject({
  id,
  /** Leaves room for the words that name its workshop and market. */
  name: z.string().min(1).max(50),
  at: point,
  vendor: id,
  guard: id.optional(),
});
export type Outpost = z.output<typeof outpostSchema>;

export const HEADINGS = ['north', 'east', 'south', 'west'] as const;
export type Heading = (typeof HEADINGS)[number];

const stopSchema = z.discriminatedUnion('kind', [
  z.strictObject({ id, kind: z.literal('portal'), at: point, landmark: z.enum(SCENE_NAMES).optional() }),
  z.strictObject({ id, kind: z.literal('taxi'), at: point, keeper: id.optional() }),
  /** `at` is the pier's end, on the water. North is toward y = 0, and west toward x = 0. */
  z.strictObject({ id, kind: z.literal('ferry'), at: point, keeper: id.optional(), heading: z.enum(HEADINGS) }),
]);
export type StopDescription = z.output<typeof stopSchema>;

/** One map under the open sky, as its author writes it. docs/maps.md explains each field. */
export const mapDescriptionSchema = z.strictObject({
  id,
  name: label,
  kind: z.enum(['capital', 'wild', 'castle', 'arena']),
  territory: id,
  levels: levelRange.optional(),
  theme: z.enum(THEMES),
  size: z.tuple([side, side], 'must be written [width, height]'),
  seed: z.int().min(0).default(1),
  entry: point,
  graveyards: z.array(point).min(1),
  /** About how many tiles deep the impassable rim is. */
  border: z.int().min(0).max(32).default(4),
  /** Makes that rim open sea. */
  island: z.boolean().default(false),
  /** About how much of the open land is wooded. At 0 nothing grows at all. */
  woods: share.default(0.3),
  land: z.array(landSchema).default([]),
  roads: z.array(course).default([]),
  streets: z.array(z.strictObject({ along: course, width: z.int().min(1).max(12).default(3) })).default([]),
  walls: z.array(wallSchema).default([]),
  /** Filled with houses and gardens. */
  quarters: z.array(z.strictObject(box)).default([]),
  props: z.array(z.strictObject({ kind: propKind, at: point, turned: z.boolean().default(false) })).default([]),
  npcs: z.array(z.strictObject({ npc: id, at: point, facing: z.int().min(0).max(7).default(1) })).default([]),
  stops: z.array(stopSchema).default([]),
  outposts: z.array(outpostSchema).default([]),
  spots: z.array(spotSchema).default([]),
  /** Counts of nodes by resource. */
  resources: z.record(id, z.int().min(1).max(500)).default({}),
  /** A tile in each area that is meant to be cut off from the entry. */
  enclosures: z.array(point).default([]),
  /** Closed to fliers, besides cliffs and tall buildings. */
  noFly: z.array(areaSchema).default([]),
});
export type MapDescription = z.output<typeof mapDescriptionSchema>;
