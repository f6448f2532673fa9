import { z } from 'zod';
import type { Point } from '../../../kernel/geometry.ts';
import { GROUNDS, PROP_SHAPES, type PropKind, THEMES } from '../../looks.ts';
import { facing, id, label, levelRange, share } from '../../schema/common.ts';
import { MAX_MAP_SIDE, SPOT_KINDS } from '../../world-map.ts';
import { SCENE_NAMES } from '../locations/scenes.ts';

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
const box = {
  from: point.describe('One corner tile, written [x, y].'),
  to: point.describe('The opposite corner tile, written [x, y].'),
};

const surface = {
  ground: z.enum(GROUNDS).optional().describe('The ground that the area is painted with.'),
  cover: z.array(propKind).default([]).describe('The props that are scattered over the area.'),
  density: share.default(0.2).describe('The share of its tiles that get a prop from `cover`, from 0 to 1.'),
  fill: z
    .enum(['natural', 'solid', 'clear'])
    .default('natural')
    .describe('A `solid` area is impassable except for its roads. In a `clear` one, only its cover grows.'),
};

const blobArea = z.strictObject({
  shape: z.literal('blob').describe('A roughly round area.'),
  at: point.describe('The centre tile, written [x, y].'),
  radius: z.number().min(1).max(128).describe('The radius in tiles.'),
});
const bandArea = z.strictObject({
  shape: z.literal('band').describe('A strip along a line, such as a river.'),
  along: course.describe('The tiles that it runs through, each [x, y].'),
  width: z.number().min(1).max(64).describe('The width in tiles.'),
});
const boxArea = z.strictObject({ shape: z.literal('box').describe('A rectangle.'), ...box });

export const areaSchema = z.discriminatedUnion('shape', [blobArea, bandArea, boxArea]);
export type Area = z.output<typeof areaSchema>;

const landSchema = z.discriminatedUnion('shape', [
  blobArea.extend(surface),
  bandArea.extend(surface),
  boxArea.extend(surface),
]);
export type Land = z.output<typeof landSchema>;

const wallSchema = z.strictObject({
  of: z.enum(['wall', 'palisade', 'fence']).default('wall').describe('What it is built of.'),
  along: course.describe('The tiles of its corners, each [x, y]. Every stretch runs along x or y.'),
  thickness: z.int().min(1).max(4).default(1).describe('The thickness in tiles.'),
  towers: z
    .boolean()
    .default(false)
    .describe('Whether it has towers at corners, beside gateways and on long stretches.'),
});
export type Wall = z.output<typeof wallSchema>;

export const spotSchema = z.strictObject({
  id: id.describe('The spot\'s id. Other files write it as "map/spot".'),
  name: label.describe('The name that players see.'),
  kind: z.enum(SPOT_KINDS).describe('What the spot is for. Bots look for spots by kind.'),
  at: point.describe('The centre tile, written [x, y].'),
  radius: z.int().min(2).max(20).default(5).describe('The radius in tiles.'),
  scene: z.enum(SCENE_NAMES).optional().describe('The scenery, instead of the usual one for its kind.'),
  npcs: z
    .array(id)
    .default([])
    .describe('The ids of its NPCs: one for an inn, tavern or workshop, and up to three for a market.'),
  levels: levelRange.optional().describe('The lowest and highest level of its monsters.'),
  monsters: z.record(id, z.int().min(1).max(100)).default({}).describe('Its monsters, as counts by monster id.'),
});
export type SpotDescription = z.output<typeof spotSchema>;

const outpostSchema = z.strictObject({
  id: id.describe('The id of its campfire spot. It also makes the spots ID-workshop and ID-market.'),
  name: z
    .string()
    .min(1)
    .max(50)
    .describe('The name that players see. The names of its workshop and market are made from it.'),
  at: point.describe('Its tile, written [x, y].'),
  vendor: id.describe('The id of the NPC who trades there.'),
  guard: id.optional().describe('The id of the NPC who stands guard.'),
});
export type Outpost = z.output<typeof outpostSchema>;

export const HEADINGS = ['north', 'east', 'south', 'west'] as const;
export type Heading = (typeof HEADINGS)[number];

const stopSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    id: id.describe('The id of the stop. A link writes it as "map/stop".'),
    kind: z.literal('portal').describe('The end of a portal link.'),
    at: point.describe('Its tile, written [x, y].'),
    landmark: z.enum(SCENE_NAMES).optional().describe('The scene that is built round the portal.'),
  }),
  z.strictObject({
    id: id.describe('The id of the stop. A link writes it as "map/stop".'),
    kind: z.literal('taxi').describe('The end of a taxi link. It needs room for a roost, off the road.'),
    at: point.describe('Its tile, written [x, y].'),
    keeper: id.optional().describe('The id of the NPC who attends it.'),
  }),
  z.strictObject({
    id: id.describe('The id of the stop. A link writes it as "map/stop".'),
    kind: z.literal('ferry').describe('The end of a ferry link.'),
    at: point.describe('The tile at the end of the pier, on the water, written [x, y].'),
    keeper: id.optional().describe('The id of the NPC who attends it.'),
    heading: z
      .enum(HEADINGS)
      .describe(
        'The direction in which the ferry leaves, over open water. North is toward y = 0, and west toward x = 0.',
      ),
  }),
]);
export type StopDescription = z.output<typeof stopSchema>;

/** One map under the open sky, as its author writes it. */
export const mapDescriptionSchema = z.strictObject({
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  name: label.describe('The name that players see.'),
  kind: z
    .enum(['capital', 'wild', 'castle', 'arena'])
    .describe("The kind of outdoor map. A generated capital is safe all over, and an arena's graveyards are not safe."),
  territory: id.describe('The id of a faction, "neutral", or "contested", where the factions may fight.'),
  levels: levelRange.optional().describe('The lowest and highest level that the map is meant for.'),
  theme: z.enum(THEMES).describe('The look of the ground, plants and light.'),
  size: z
    .tuple([side, side], 'must be written [width, height]')
    .describe('The size in tiles, written [width, height].'),
  seed: z.int().min(0).default(1).describe('The seed of everything that the generator leaves to chance.'),
  entry: point.describe("The tile that the map's id stands for as a place, written [x, y]."),
  graveyards: z.array(point).min(1).describe('The tiles where the dead resurrect, each [x, y].'),
  border: z.int().min(0).max(32).default(4).describe('The approximate depth of the impassable rim, in tiles.'),
  island: z.boolean().default(false).describe('Whether the rim is open sea.'),
  woods: share
    .default(0.3)
    .describe('The approximate share of the open land that is wooded, from 0 to 1. At 0 nothing grows.'),
  land: z.array(landSchema).default([]).describe('Areas of ground and cover, painted in order.'),
  roads: z
    .array(course)
    .default([])
    .describe(
      'Each road is a list of tiles [x, y] that it curves through. It is three tiles wide, and bridges water and lava.',
    ),
  streets: z
    .array(
      z.strictObject({
        along: course.describe('The tiles that it runs through, each [x, y].'),
        width: z.int().min(1).max(12).default(3).describe('The width in tiles.'),
      }),
    )
    .default([])
    .describe('Cobbled streets, which run straight from tile to tile.'),
  walls: z
    .array(wallSchema)
    .default([])
    .describe('Walls, palisades and fences. They open for roads and stop at water.'),
  quarters: z.array(z.strictObject(box)).default([]).describe('Rectangles that are filled with houses and gardens.'),
  props: z
    .array(
      z.strictObject({
        kind: propKind.describe('Which prop.'),
        at: point.describe('The tile of its north-west corner, written [x, y].'),
        turned: z.boolean().default(false).describe('Whether it faces east instead of south.'),
      }),
    )
    .default([])
    .describe('Single objects, such as a tree or a house.'),
  npcs: z
    .array(
      z.strictObject({
        npc: id.describe('The id of the NPC.'),
        at: point.describe('Its tile, written [x, y].'),
        facing,
      }),
    )
    .default([])
    .describe('NPCs that stand outside any spot.'),
  stops: z.array(stopSchema).default([]).describe('The ends of the links that lead to other maps.'),
  outposts: z.array(outpostSchema).default([]).describe('Safe camps, each with a campfire, a workshop and a market.'),
  spots: z.array(spotSchema).default([]).describe('Named areas, such as inns and monster camps.'),
  resources: z.record(id, z.int().min(1).max(500)).default({}).describe('The number of nodes, by resource id.'),
  enclosures: z
    .array(point)
    .default([])
    .describe('One tile [x, y] in each area that is cut off from the entry on purpose.'),
  noFly: z
    .array(areaSchema)
    .default([])
    .describe('Areas that are closed to fliers, besides cliffs and tall buildings.'),
});
export type MapDescription = z.output<typeof mapDescriptionSchema>;
