import { PROP_SHAPES } from '../../../src/content/looks.ts';
import type { Prop } from '../../../src/content/world-map.ts';
import { darker, lighter, type Rgb, rgb } from '../model/colour.ts';
import { between, cycle } from '../model/maths.ts';
import { noise } from '../model/noise.ts';
import { PALETTES, type Palette } from '../palettes.ts';
import { MINIMAP_SCALE, pixelToTile, tileToPixel } from '../projection.ts';
import { createPixels, type Pixels } from '../raster/pixels.ts';
import { drawnVariant, type Layer, type MinimapSubject } from '../subjects.ts';
import { groundAt } from './tiles.ts';

/** Null for what is too small to show. */
function colourOf({ kind, variant }: Prop, palette: Palette): string | null {
  const drawn = drawnVariant(kind, variant);
  switch (kind) {
    case 'oak':
    case 'willow':
    case 'palm':
    case 'bush':
      return darker(cycle(palette.leaves, drawn), 0.3);
    case 'pine':
      return darker(cycle(palette.needles, drawn), 0.2);
    case 'blossom':
      return '#e8a0b4';
    case 'dead-tree':
    case 'palisade':
    case 'fence':
      return palette.bark;
    case 'crag':
    case 'rock':
      return darker(palette.rock, 0.25);
    case 'wall':
    case 'tower':
      return lighter(palette.masonry, 0.55);
    case 'vault-wall':
    case 'low-wall':
      return darker(palette.masonry, 0.4);
    case 'fountain':
      return palette.ground.shallows[1];
    default:
      return PROP_SHAPES[kind].width > 1 ? cycle(palette.roofs, drawn) : null;
  }
}

function tileColours(map: MinimapSubject['map']): Rgb[] {
  const palette = PALETTES[map.theme];
  const colours = Array.from(map.ground, (_, tile) => {
    const [x, y] = [tile % map.width, Math.floor(tile / map.width)];
    const [dark, , light] = palette.ground[groundAt(map, x, y)];
    return between(rgb(dark), rgb(light), 0.25 + noise(x * 0.17 + 9, y * 0.17) * 0.5);
  });
  for (const prop of map.props) {
    const colour = colourOf(prop, palette);
    if (!colour) continue;
    const { width, depth } = PROP_SHAPES[prop.kind];
    const [alongX, alongY] = prop.turned ? [depth, width] : [width, depth];
    for (let y = prop.y; y < prop.y + alongY; y++) {
      colours.fill(rgb(colour), y * map.width + prop.x, y * map.width + prop.x + alongX);
    }
  }
  return colours;
}

export function paintMinimap({ map }: MinimapSubject): Layer<Pixels> {
  const colours = tileColours(map);
  const left = Math.floor(tileToPixel(0, map.height).x * MINIMAP_SCALE);
  const top = Math.floor(tileToPixel(-0.5, -0.5).y * MINIMAP_SCALE);
  const right = Math.ceil(tileToPixel(map.width, 0).x * MINIMAP_SCALE);
  const bottom = Math.ceil(tileToPixel(map.width - 0.5, map.height - 0.5).y * MINIMAP_SCALE);
  const image = createPixels(right - left, bottom - top);
  for (let row = 0; row < image.height; row++) {
    for (let column = 0; column < image.width; column++) {
      const tile = pixelToTile((left + column + 0.5) / MINIMAP_SCALE, (top + row + 0.5) / MINIMAP_SCALE);
      const x = Math.round(tile.x);
      const colour = x >= 0 && x < map.width && colours[Math.round(tile.y) * map.width + x];
      if (!colour) continue;
      const at = (row * image.width + column) * 4;
      image.data.set(colour, at);
      image.data[at + 3] = 255;
    }
  }
  return { image, x: left, y: top };
}
