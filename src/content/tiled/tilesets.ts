import { type Classed, type Tileset, tilesetSchema } from './schema.ts';
import type { TiledFile } from './tiled-file.ts';

/** The bits of a tile's number above these say how it is flipped. */
export const TILE_NUMBER_BITS = 0x0fffffff;

export interface Tile extends Classed {
  tileset: Tileset;
  /** In pixels. */
  width: number;
  height: number;
}

/** Gives the tile with this number, or null if no tileset has it. */
export type Tiles = (gid: number) => Tile | null;

export function classOf(classed: Classed | null | undefined): string {
  return classed?.class || classed?.type || '';
}

/** Those that the file embeds or names. */
export function tilesOf(file: TiledFile, uses: readonly Tileset[]): Tiles {
  const tilesets = uses
    .map((use) => (use.source ? { ...use, ...file.named('tileset', use.source).parse(tilesetSchema) } : use))
    .sort((a, b) => b.firstgid - a.firstgid);
  return (gid) => {
    const number = gid & TILE_NUMBER_BITS;
    const tileset = tilesets.find(({ firstgid }) => firstgid <= number);
    if (!tileset) return null;
    const tile = tileset.tiles.find(({ id }) => id === number - tileset.firstgid);
    return {
      properties: [],
      ...tile,
      tileset,
      width: tile?.width ?? tile?.imagewidth ?? tileset.tilewidth,
      height: tile?.height ?? tile?.imageheight ?? tileset.tileheight,
    };
  };
}
