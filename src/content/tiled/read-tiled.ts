// Tiled's JSON map format, as far as a drawing needs it.

import { basename } from 'node:path';
import { z } from 'zod';
import { GROUNDS, type Ground } from '../looks.ts';
import { footprint, type Placement } from '../maps/canvas.ts';
import { propKind } from '../maps/description.ts';
import type { Drawing } from '../maps/drawing.ts';
import { MapError } from '../maps/map-error.ts';
import { describeIssues, quote } from '../pack/problems.ts';
import { MEGABYTE, readBounded } from '../pack/read-bounded.ts';
import { causeOf } from '../pack/read-yaml.ts';
import { MAX_MAP_SIDE } from '../world-map.ts';

/** The bits of a tile's number above these say how it is flipped. */
const TILE_NUMBER_BITS = 0x0fffffff;

const side = z.int().min(16).max(MAX_MAP_SIDE);
/** Tiled 1.9 writes `class`, and the versions before and after it `type`. */
const classed = { type: z.string().optional(), class: z.string().optional() };

const objectSchema = z.object({
  ...classed,
  x: z.number(),
  y: z.number(),
  properties: z.array(z.object({ name: z.string(), value: z.unknown() })).default([]),
});

const tiledSchema = z.object({
  orientation: z.literal('orthogonal'),
  infinite: z.literal(false).optional(),
  width: side,
  height: side,
  tilewidth: z.int().positive(),
  tileheight: z.int().positive(),
  tilesets: z.array(
    z.object({
      firstgid: z.int(),
      source: z.never('must be embedded in the map').optional(),
      tiles: z.array(z.object({ id: z.int(), ...classed })).default([]),
    }),
  ),
  layers: z.array(
    z.object({
      name: z.string(),
      data: z.array(z.number(), 'must be saved with the tile layer format CSV').optional(),
      objects: z.array(objectSchema).default([]),
    }),
  ),
});
type Tiled = z.output<typeof tiledSchema>;

export const MOST_TILED_BYTES = 8 * MEGABYTE;

/** The file's name is added where it is caught. */
class TiledFault extends Error {}

function parseTiled(file: string): Tiled {
  let data: unknown;
  try {
    data = JSON.parse(readBounded(file, MOST_TILED_BYTES).toString());
  } catch (error) {
    throw new TiledFault(error instanceof SyntaxError ? 'this is not a Tiled map in JSON' : causeOf(error));
  }
  const result = tiledSchema.safeParse(data);
  if (!result.success) throw new TiledFault(describeIssues(result.error)[0]);
  return result.data;
}

/** A layer that is not there is empty. */
function tileNumbersOf({ layers, width, height }: Tiled, name: string): number[] {
  const data = layers.find((layer) => layer.name === name)?.data ?? new Array<number>(width * height).fill(0);
  if (data.length !== width * height)
    throw new TiledFault(`the layer ${quote(name)} has ${data.length} tiles, not ${width} by ${height}`);
  return data.map((number) => number & TILE_NUMBER_BITS);
}

function groundOf(tiled: Tiled): Ground[] {
  const grounds = new Map<number, Ground | undefined>();
  for (const { firstgid, tiles } of tiled.tilesets) {
    for (const tile of tiles) {
      const named = GROUNDS.find((ground) => ground === (tile.class ?? tile.type));
      grounds.set(firstgid + tile.id, named);
    }
  }
  return tileNumbersOf(tiled, 'ground').map((number, index) => {
    const ground = grounds.get(number);
    if (ground) return ground;
    const tile = `${index % tiled.width},${Math.floor(index / tiled.width)}`;
    throw new TiledFault(`the layer "ground" needs a tile at ${tile} whose class is one of ${GROUNDS.join(', ')}`);
  });
}

function propsOf({ layers, width, height, tilewidth, tileheight }: Tiled): Placement[] {
  return (layers.find(({ name }) => name === 'props')?.objects ?? []).map((object) => {
    const [x, y] = [Math.round(object.x / tilewidth), Math.round(object.y / tileheight)];
    const name = object.class ?? object.type ?? '';
    const kind = propKind.safeParse(name).data;
    if (!kind) throw new TiledFault(`the object at ${x},${y} has the class ${quote(name)}, which is no prop`);
    const turned = object.properties.some((property) => property.name === 'turned' && property.value === true);
    const prop = { kind, x, y, turned };
    if (footprint(prop).some((tile) => tile.x < 0 || tile.y < 0 || tile.x >= width || tile.y >= height))
      throw new TiledFault(`the ${kind} at ${x},${y} reaches over the map's edge`);
    return prop;
  });
}

/** Throws a `MapError` for the field `tiles`. */
export function readTiled(file: string): Drawing {
  try {
    const tiled = parseTiled(file);
    const marked = (layer: string): boolean[] => tileNumbersOf(tiled, layer).map((number) => number !== 0);
    const { width, height } = tiled;
    return {
      width,
      height,
      ground: groundOf(tiled),
      blocked: marked('blocked'),
      safe: marked('safe'),
      props: propsOf(tiled),
    };
  } catch (error) {
    throw error instanceof TiledFault ? new MapError(['tiles'], `${basename(file)}: ${error.message}`) : error;
  }
}
