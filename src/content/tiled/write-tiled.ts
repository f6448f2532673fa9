import { PROP_SHAPES } from '../looks.ts';
import type { Placement } from '../maps/canvas.ts';
import type { Drawing } from '../maps/drawn/drawing.ts';
import { SWATCH_FILE, SWATCH_PIXELS, SWATCHES, type Swatch } from './swatches.ts';

const FIRST_TILE = 1;
const NO_TILE = 0;
/** The ground shows through the layers that mark it. */
const MARK_OPACITY = 0.35;

const TILESET = {
  firstgid: FIRST_TILE,
  name: 'swatches',
  image: SWATCH_FILE,
  imagewidth: SWATCHES.length * SWATCH_PIXELS,
  imageheight: SWATCH_PIXELS,
  tilewidth: SWATCH_PIXELS,
  tileheight: SWATCH_PIXELS,
  tilecount: SWATCHES.length,
  columns: SWATCHES.length,
  margin: 0,
  spacing: 0,
  tiles: SWATCHES.map((type, id) => ({ id, type })),
};

function tileOf(swatch: Swatch): number {
  return FIRST_TILE + SWATCHES.indexOf(swatch);
}

function objectOf({ kind, x, y, turned }: Placement, index: number): object {
  const { width, depth } = PROP_SHAPES[kind];
  return {
    id: index + 1,
    name: '',
    type: kind,
    x: x * SWATCH_PIXELS,
    y: y * SWATCH_PIXELS,
    width: (turned ? depth : width) * SWATCH_PIXELS,
    height: (turned ? width : depth) * SWATCH_PIXELS,
    rotation: 0,
    visible: true,
    ...(turned && { properties: [{ name: 'turned', type: 'bool', value: true }] }),
  };
}

/** The text of a `.tmj` file. Tiled looks for the swatches' image beside it. */
export function tiledText(drawing: Drawing): string {
  const { width, height, ground, props } = drawing;
  const tileLayer = { type: 'tilelayer', width, height };
  const layers = [
    { ...tileLayer, name: 'ground', opacity: 1, data: ground.map(tileOf) },
    ...(['blocked', 'safe'] as const).map((name) => ({
      ...tileLayer,
      name,
      opacity: MARK_OPACITY,
      data: drawing[name].map((marked) => (marked ? tileOf(name) : NO_TILE)),
    })),
    { type: 'objectgroup', name: 'props', opacity: 1, draworder: 'topdown', objects: props.map(objectOf) },
  ];
  return JSON.stringify({
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: SWATCH_PIXELS,
    tileheight: SWATCH_PIXELS,
    nextlayerid: layers.length + 1,
    nextobjectid: props.length + 1,
    tilesets: [TILESET],
    layers: layers.map((layer, index) => ({ id: index + 1, x: 0, y: 0, visible: true, ...layer })),
  });
}
