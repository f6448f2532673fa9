// A map's layers with their groups undone, and their tiles where Tiled shows them.

import { describeReadError } from '../pack/files/read-yaml.ts';
import { quote } from '../pack/problems.ts';
import { adviceOn } from '../pack/suggestion.ts';
import { unpackLayer } from './layer-data.ts';
import type { Layer, TiledMap } from './schema.ts';
import { TiledFault } from './tiled-file.ts';
import { TILE_NUMBER_BITS, type Tiles } from './tilesets.ts';

const TYPES = new Map([
  ['ground', 'tilelayer'],
  ['blocked', 'tilelayer'],
  ['safe', 'tilelayer'],
  ['props', 'objectgroup'],
]);

/** A group passes these on to all that is in it. */
function within(group: Layer, layer: Layer): Layer {
  return {
    ...layer,
    visible: group.visible && layer.visible,
    opacity: group.opacity * layer.opacity,
    offsetx: group.offsetx + layer.offsetx,
    offsety: group.offsety + layer.offsety,
    parallaxx: group.parallaxx * layer.parallaxx,
    parallaxy: group.parallaxy * layer.parallaxy,
  };
}

function ungrouped(layers: readonly Layer[]): Layer[] {
  return layers.flatMap((layer) => {
    const name = layer.name.trim().toLowerCase();
    if (name.startsWith('_')) return [];
    return layer.layers ? ungrouped(layer.layers).map((inner) => within(layer, inner)) : [{ ...layer, name }];
  });
}

function faultOf({ name, type, visible, opacity, parallaxx, parallaxy }: Layer): string | null {
  const wanted = TYPES.get(name);
  if (!wanted) return `would be ignored, unless its name begins with "_" to say so${adviceOn(name, [...TYPES.keys()])}`;
  if (type && type !== wanted) return `must be ${wanted === 'tilelayer' ? 'a tile' : 'an object'} layer`;
  if (!visible || opacity === 0) return 'is hidden; show it, or begin its name with "_" to have it ignored';
  return parallaxx === 1 && parallaxy === 1 ? null : 'has no fixed place; set its parallax factor to 1';
}

/** By name. */
export function layersOf(map: TiledMap): Map<string, Layer> {
  const layers = new Map<string, Layer>();
  for (const layer of ungrouped(map.layers)) {
    const fault = faultOf(layer);
    if (fault) throw new TiledFault(`the layer ${quote(layer.name)} ${fault}`);
    if (layers.has(layer.name)) throw new TiledFault(`there are two layers ${quote(layer.name)}; merge them`);
    layers.set(layer.name, layer);
  }
  return layers;
}

function dataOf({ name, data, compression }: Layer): number[] {
  try {
    const gids = typeof data === 'string' ? unpackLayer(data, compression) : data;
    return gids.map((gid) => gid & TILE_NUMBER_BITS);
  } catch (error) {
    throw new TiledFault(`the layer ${quote(name)} cannot be unpacked: ${describeReadError(error)}`);
  }
}

/** Whether Tiled draws the tile mostly on its own square of the grid, and mostly on no other. */
function staysInPlace({ tilewidth, tileheight }: TiledMap, tiles: Tiles, number: number): boolean {
  const tile = tiles(number);
  if (!tile) return true;
  const { tileoffset, tilerendersize } = tile.tileset;
  const isLarge = tilerendersize !== 'grid' && Math.max(tile.width / tilewidth, tile.height / tileheight) >= 1.5;
  return !isLarge && Math.max(Math.abs(tileoffset.x) / tilewidth, Math.abs(tileoffset.y) / tileheight) < 0.5;
}

/** For each tile of the map, row by row. A layer that is not there is empty. */
export function tileNumbersOf(map: TiledMap, tiles: Tiles, layer: Layer | undefined): number[] {
  const numbers = new Array<number>(map.width * map.height).fill(0);
  if (!layer) return numbers;
  const fault = (words: string): TiledFault => new TiledFault(`the layer ${quote(layer.name)} ${words}`);
  const { width = map.width, height = map.height } = layer;
  const data = dataOf(layer);
  if (data.length !== width * height) throw fault(`has ${data.length} tiles, not ${width} by ${height}`);
  if (![...new Set(data)].every((number) => staysInPlace(map, tiles, number)))
    throw fault("has tiles that are larger than the map's, or that their tileset's drawing offset moves");

  const left = layer.x + Math.round(layer.offsetx / map.tilewidth);
  const top = layer.y + Math.round(layer.offsety / map.tileheight);
  for (const [index, number] of data.entries()) {
    if (number === 0) continue;
    const [x, y] = [left + (index % width), top + Math.floor(index / width)];
    if (x < 0 || y < 0 || x >= map.width || y >= map.height)
      throw fault(`has an offset that puts a tile at ${x},${y}, over the map's edge`);
    numbers[y * map.width + x] = number;
  }
  return numbers;
}
