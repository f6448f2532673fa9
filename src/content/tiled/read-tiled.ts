// A Tiled map, as far as a drawing needs it.

import { basename, dirname, resolve } from 'node:path';
import { z } from 'zod';
import { GROUNDS, type Ground } from '../looks.ts';
import { footprint, type Placement } from '../maps/canvas.ts';
import { propKind } from '../maps/description.ts';
import type { Drawing } from '../maps/drawing.ts';
import { MapError } from '../maps/map-error.ts';
import { describeIssues, quote } from '../pack/problems.ts';
import { causeOf } from '../pack/read-yaml.ts';
import { adviceOn } from '../pack/suggestion.ts';
import { MAX_MAP_SIDE } from '../world-map.ts';
import { COMPRESSIONS, unpackLayer } from './layer-data.ts';
import { readTiledFile, TiledFault } from './tiled-file.ts';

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

const tilesSchema = z.object({ tiles: z.array(z.object({ id: z.int(), ...classed })).default([]) });

const layerSchema = z.object({
  name: z.string(),
  data: z.union([z.array(z.number()), z.string()]).optional(),
  compression: z.enum(COMPRESSIONS).default(''),
  objects: z.array(objectSchema).default([]),
  /** Of a group. */
  get layers(): z.ZodOptional<z.ZodArray<typeof layerSchema>> {
    return z.array(layerSchema).optional();
  },
});
type Layer = z.output<typeof layerSchema>;

const tiledSchema = z.object({
  orientation: z.literal('orthogonal'),
  infinite: z.literal(false, "must be turned off in the map's properties").optional(),
  width: side,
  height: side,
  tilewidth: z.int().positive(),
  tileheight: z.int().positive(),
  tilesets: z.array(tilesSchema.extend({ firstgid: z.int(), source: z.string().optional() })),
  layers: z.array(layerSchema),
});
type Tiled = z.output<typeof tiledSchema>;

const LAYERS = ['ground', 'blocked', 'safe', 'props'];

function parsed<T>(schema: z.ZodType<T>, file: string): T {
  const result = schema.safeParse(readTiledFile(file));
  if (!result.success) throw new TiledFault(describeIssues(result.error)[0]);
  return result.data;
}

function ungrouped(layers: readonly Layer[]): Layer[] {
  return layers.flatMap((layer) =>
    layer.layers ? ungrouped(layer.layers) : [{ ...layer, name: layer.name.toLowerCase() }],
  );
}

/** With its groups undone, and the tilesets that it names read in. */
function parseTiled(file: string): Tiled {
  const tiled = parsed(tiledSchema, file);
  for (const tileset of tiled.tilesets) {
    try {
      if (tileset.source) tileset.tiles = parsed(tilesSchema, resolve(dirname(file), tileset.source)).tiles;
    } catch (error) {
      throw new TiledFault(`its tileset ${quote(tileset.source ?? '')}: ${causeOf(error)}`);
    }
  }
  const layers = ungrouped(tiled.layers).filter(({ name }) => !name.startsWith('_'));
  for (const [index, { name }] of layers.entries()) {
    if (!LAYERS.includes(name))
      throw new TiledFault(
        `the layer ${quote(name)} would be ignored, unless its name begins with "_" to say so${adviceOn(name, LAYERS)}`,
      );
    if (layers.findIndex((layer) => layer.name === name) < index)
      throw new TiledFault(`there are two layers ${quote(name)}; merge them`);
  }
  return { ...tiled, layers };
}

function dataOf({ name, data = [], compression }: Layer): number[] {
  try {
    return typeof data === 'string' ? unpackLayer(data, compression) : data;
  } catch (error) {
    throw new TiledFault(`the layer ${quote(name)} cannot be unpacked: ${causeOf(error)}`);
  }
}

/** A layer that is not there is empty. */
function tileNumbersOf({ layers, width, height }: Tiled, name: string): number[] {
  const layer = layers.find((candidate) => candidate.name === name);
  const data = layer ? dataOf(layer) : new Array<number>(width * height).fill(0);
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
    if (!kind)
      throw new TiledFault(
        `the object at ${x},${y} has the class ${quote(name)}, which is no prop${adviceOn(name, propKind.options)}`,
      );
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
