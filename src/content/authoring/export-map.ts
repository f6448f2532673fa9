// Turns a map that is generated into one that is drawn, so that it can be changed in Tiled.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, isScalar, visit } from 'yaml';
import type { Point } from '../../kernel/geometry.ts';
import type { PluginCard } from '../content.ts';
import { GROUNDS } from '../looks.ts';
import { canvasOf } from '../maps/drawn/build-drawn-map.ts';
import type { Drawing } from '../maps/drawn/drawing.ts';
import type { MapDescription } from '../maps/outdoor/description.ts';
import { Draft } from '../pack/draft/draft.ts';
import type { Origin } from '../pack/files/origin.ts';
import { findLayers } from '../pack/layers.ts';
import { loadPack } from '../pack/load-pack.ts';
import { quote } from '../pack/problems.ts';
import { adviceOn } from '../pack/suggestion.ts';
import { SWATCH_FILE, swatchImage } from '../tiled/swatches.ts';
import { tiledText } from '../tiled/write-tiled.ts';
import { BLOCKED, SAFE, type WorldMap } from '../world-map.ts';
import { refusalOf } from './folders.ts';
import { schemaComment, writeSchemas } from './json-schemas.ts';

const tile = ({ x, y }: Point): [number, number] => [x, y];

/** Only what its ground and props do not explain is marked as blocked, so that felling a tree opens its tile. */
function drawingOf({ width, height, ground, flags, props, stops }: WorldMap): Drawing {
  const drawing: Drawing = {
    width,
    height,
    ground: Array.from(ground, (index) => GROUNDS[index] ?? 'darkness'),
    blocked: [],
    safe: Array.from(flags, (flag) => (flag & SAFE) !== 0),
    // A stop brings its own portal.
    props: props.filter(({ kind, x, y }) => kind !== 'portal' || !stops.some((stop) => stop.x === x && stop.y === y)),
  };
  const explained = canvasOf(drawing, 0).flags;
  return { ...drawing, blocked: Array.from(flags, (flag, index) => (flag & ~(explained[index] ?? 0) & BLOCKED) !== 0) };
}

function descriptionOf(map: WorldMap, source: MapDescription, origin: Origin): object {
  const { id, name, kind, territory, levels, theme, seed, resources } = source;
  return {
    id,
    name,
    kind,
    territory,
    levels,
    theme,
    seed,
    tiles: `${id}.tmj`,
    entry: tile(map.entry),
    graveyards: map.graveyards.map(tile),
    resources,
    noFly: origin.at('noFly').data,
    stops: source.stops.map((stop) => ({
      id: stop.id,
      kind: stop.kind,
      at: tile(map.stops.find((built) => built.id === stop.id) ?? stop.at),
      heading: stop.kind === 'ferry' ? stop.heading : undefined,
    })),
    spots: map.spots.map((spot) => {
      const { levels: range, monsters = {} } = source.spots.find((written) => written.id === spot.id) ?? {};
      const hosts = Object.keys(monsters).length > 0 ? { levels: range, monsters } : {};
      return { id: spot.id, name: spot.name, kind: spot.kind, at: tile(spot), radius: spot.radius, ...hosts };
    }),
    npcs: map.npcs.map((post) => ({ npc: post.npc, at: tile(post), facing: post.facing })),
  };
}

/** Each entry of a list on a line of its own. */
function yamlOf(description: object): string {
  const document = new Document(description, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(key, node): void {
      node.flow = typeof key === 'number' || node.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0 });
}

/** Writes the map into the pack's own folder, where it replaces the inherited one. Gives the file for Tiled. Throws a `ContentError`. */
export function exportMap(id: string, pack: string, plugins: PluginCard[]): string {
  const { maps } = loadPack(pack, plugins);
  const draft = new Draft();
  for (const layer of findLayers(pack, [])) draft.readLayer(layer, []);
  const [map, source] = [maps.get(id), draft.maps.entries().find(({ value }) => value.id === id)];
  if (!map || !source) throw refusalOf(pack, `there is no map ${quote(id)}${adviceOn(id, [...maps.keys()])}`);
  const { value, origin } = source;
  if ('tiles' in value) throw refusalOf(origin.fileName, `this map is drawn already, in ${value.tiles}`);
  if ('rooms' in value) throw refusalOf(origin.fileName, 'a dungeon or raid is made of rooms, and cannot be drawn');

  const folder = join(pack, 'maps');
  const [described, drawn] = [join(folder, `${id}.yaml`), join(folder, `${id}.tmj`)];
  const taken = [described, drawn, origin.fileName].find((file) => file.startsWith(folder) && existsSync(file));
  if (taken) throw refusalOf(taken, 'nothing is overwritten; export into a pack that extends this one');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, SWATCH_FILE), swatchImage());
  writeFileSync(drawn, tiledText(drawingOf(map)));
  writeSchemas(pack);
  writeFileSync(described, schemaComment(`maps/${id}.yaml`) + yamlOf(descriptionOf(map, value, origin)));
  return drawn;
}
