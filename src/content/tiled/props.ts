// The props that a map's objects stand for, where Tiled shows them.
import type { Point } from '../../kernel/geometry.ts';
import { PROP_SHAPES } from '../looks.ts';
import { footprint, type Placement } from '../maps/canvas.ts';
import { propKind } from '../maps/outdoor/description.ts';
import { quote } from '../pack/problems.ts';
import { adviceOn } from '../pack/suggestion.ts';
import { ALIGNMENTS, type Figure, type Layer, type TiledMap, type TiledObject, templateSchema } from './schema.ts';
import { TiledFault, type TiledFile } from './tiled-file.ts';
import { classOf, type Tile, type Tiles, tilesOf } from './tilesets.ts';

/** An object with all that it inherits, and the tile that it shows, if any. */
interface Shown extends Figure, Point {
  tile: Tile | null;
}

interface Box extends Point {
  width: number;
  height: number;
}

/** An object's own values come first, then its template's, then its tile's. */
function withInherited(file: TiledFile, tiles: Tiles, object: TiledObject): Shown {
  const source = object.template === undefined ? null : file.named('template', object.template);
  const template = source?.parse(templateSchema);
  const lent = source && template?.tileset && tilesOf(source, [template.tileset])(template.object.gid ?? 0);
  const tile = object.gid ? tiles(object.gid) : (lent ?? null);
  return {
    ...template?.object,
    ...object,
    tile,
    class: classOf(object) || classOf(template?.object) || classOf(tile),
    properties: [object, template?.object, tile].flatMap((giver) => giver?.properties ?? []),
  };
}

/** In pixels from the object's position, before it is rotated. */
function boxOf({ tile, ...object }: Shown): Box {
  const [width, height] = [object.width || (tile?.width ?? 0), object.height || (tile?.height ?? 0)];
  if (!tile) return { x: 0, y: 0, width, height };
  const { objectalignment, tileoffset } = tile.tileset;
  const index = ALIGNMENTS.indexOf(objectalignment === 'unspecified' ? 'bottomleft' : objectalignment);
  const x = width * (tileoffset.x / (tile.width || 1) - (index % 3) / 2);
  const y = height * (tileoffset.y / (tile.height || 1) - Math.floor(index / 3) / 2);
  return { x, y, width, height };
}

/** Clockwise, about the object's position. */
function rotated(box: Box, quarters: number): Box {
  const { x, y, width, height } = box;
  return quarters === 0 ? box : rotated({ x: -y - height, y: x, width: height, height: width }, quarters - 1);
}

function propOf(map: TiledMap, layer: Layer, object: Shown): Placement {
  const { rotation = 0, visible = true, properties } = object;
  const quarters = ((Math.round(rotation / 90) % 4) + 4) % 4;
  const box = rotated(boxOf(object), quarters);
  // Adding 0 turns -0 into 0.
  const x = Math.round((layer.offsetx + object.x + box.x) / map.tilewidth) + 0;
  const y = Math.round((layer.offsety + object.y + box.y) / map.tileheight) + 0;
  const name = classOf(object);
  const kind = propKind.safeParse(name).data;
  const fault = (words: string): TiledFault => new TiledFault(`the ${kind ?? 'object'} at ${x},${y} ${words}`);
  if (!kind) throw fault(`has the class ${quote(name)}, which is no prop${adviceOn(name, propKind.options)}`);
  if (!visible) throw fault('is hidden; show it, or move it to a layer whose name begins with "_"');
  if ([object.polygon, object.polyline, object.text].some((shape) => shape !== undefined))
    throw fault('is a polygon, a line or text; draw it as a rectangle');
  if (rotation % 90 !== 0) throw fault(`is rotated by ${rotation} degrees; a prop turns only in steps of 90`);
  const isMarkedTurned = properties.find((property) => property.name.toLowerCase() === 'turned')?.value ?? false;
  if (typeof isMarkedTurned !== 'boolean') throw fault('has a property "turned" whose type is not bool');

  const prop = { kind, x, y, turned: isMarkedTurned !== (quarters % 2 === 1) };
  const { width, depth } = PROP_SHAPES[kind];
  const [across, down] = prop.turned ? [depth, width] : [width, depth];
  const drawn = [Math.floor(box.width / map.tilewidth), Math.floor(box.height / map.tileheight)] as const;
  if (drawn[0] > across || drawn[1] > down)
    throw fault(`is drawn over ${drawn.join(' by ')} tiles, but covers ${across} by ${down}; resize it, or draw more`);
  if (footprint(prop).some((tile) => tile.x < 0 || tile.y < 0 || tile.x >= map.width || tile.y >= map.height))
    throw fault("reaches over the map's edge");
  return prop;
}

export function propsOf(file: TiledFile, map: TiledMap, tiles: Tiles, layer: Layer | undefined): Placement[] {
  return layer?.objects.map((object) => propOf(map, layer, withInherited(file, tiles, object))) ?? [];
}
