// A Tiled map as a drawing. Whatever Tiled shows is read as it shows it, or else refused.
import { basename } from 'node:path';
import { GROUNDS, type Ground } from '../looks.ts';
import type { Drawing } from '../maps/drawn/drawing.ts';
import { MapError } from '../maps/map-error.ts';
import { layersOf, tileNumbersOf } from './layers.ts';
import { propsOf } from './props.ts';
import { mapSchema } from './schema.ts';
import { TiledFault, TiledFile } from './tiled-file.ts';
import { classOf, type Tiles, tilesOf } from './tilesets.ts';

function groundOf(numbers: readonly number[], tiles: Tiles, width: number): Ground[] {
  const groundWith = (number: number): Ground | undefined => GROUNDS.find((each) => each === classOf(tiles(number)));
  const grounds = new Map([...new Set(numbers)].map((number) => [number, groundWith(number)]));
  return numbers.map((number, index) => {
    const ground = grounds.get(number);
    if (ground) return ground;
    const tile = `${index % width},${Math.floor(index / width)}`;
    throw new TiledFault(`the layer "ground" needs a tile at ${tile} whose class is one of ${GROUNDS.join(', ')}`);
  });
}

function drawingIn(file: TiledFile): Drawing {
  const map = file.parse(mapSchema);
  const tiles = tilesOf(file, map.tilesets);
  const layers = layersOf(map);
  const numbersOf = (name: string): number[] => tileNumbersOf(map, tiles, layers.get(name));
  return {
    width: map.width,
    height: map.height,
    ground: groundOf(numbersOf('ground'), tiles, map.width),
    blocked: numbersOf('blocked').map((number) => number !== 0),
    safe: numbersOf('safe').map((number) => number !== 0),
    props: propsOf(file, map, tiles, layers.get('props')),
  };
}

/** Throws a `MapError` for the field `tiles`. */
export function readTiled(path: string): Drawing {
  try {
    return drawingIn(new TiledFile(path));
  } catch (error) {
    throw error instanceof TiledFault ? new MapError(['tiles'], `${basename(path)}: ${error.message}`) : error;
  }
}

/** The map itself, and its tilesets and templates. */
export function filesOfTiledMap(path: string): string[] {
  const file = new TiledFile(path);
  try {
    drawingIn(file);
  } catch (error) {
    // A map that another pack replaces need not load.
    if (!(error instanceof TiledFault)) throw error;
  }
  return file.pathsRead;
}
