import type { Point } from '../../../kernel/geometry.ts';
import { NO_FLY, SAFE, type WorldMap } from '../../world-map.ts';
import { Canvas, CLEARING, WAY } from '../canvas.ts';
import { fenceIn } from '../locations/furnish.ts';
import type { Location } from '../locations/location.ts';
import { placeNodes } from '../locations/nodes.ts';
import { placeGraveyard, placeOutpost, placeSpot } from '../locations/spots.ts';
import { placeStop } from '../locations/stops.ts';
import { MapError } from '../map-error.ts';
import { reachFrom, requireReachable, sealNooks } from '../reach.ts';
import { disc } from '../shapes.ts';
import type { MapDescription } from './description.ts';
import { paintLand, tilesOf } from './land.ts';
import { buildQuarter } from './quarters.ts';
import { layRoads, lightRoads, signForks } from './roads.ts';
import { layTrails } from './trails.ts';
import { validate } from './validate.ts';
import { growWilds, raiseBarriers, strewOver } from './vegetation.ts';
import { buildWall } from './walls.ts';
import { worldMapOf } from './world-map-of.ts';

export { MapError };

const LITTER_DENSITY = 0.05;
const TOWN_LAMP_SPACING = 9;
const COUNTRY_LAMP_SPACING = 20;

/** The same description always gives the same map. What the author placed comes first; chance fills the rest. */
export function buildMap(description: MapDescription): WorldMap {
  validate(description);
  const { kind, entry, seed } = description;
  const [width, height] = description.size;
  const canvas = new Canvas(width, height, seed);

  paintLand(canvas, description);
  const roads = layRoads(canvas, description);
  placeProps(canvas, description);
  for (const wall of description.walls) buildWall(canvas, wall);
  const locations = placeLocations(canvas, description);
  raiseBarriers(canvas, description);
  connect(canvas, description, roads, locations);

  for (const { from, to } of description.quarters) buildQuarter(canvas, from, to);
  const reach = reachFrom(canvas, [entry]);
  requireReachable(canvas, locations, reach);
  const enclosed = reachFrom(canvas, description.enclosures);
  sealNooks(canvas, (tile) => reach(tile) || enclosed(tile));
  // Nothing from here on can cut a way off.
  const nodes = placeNodes(canvas, description.resources, locations, reach);
  for (const { setting } of locations) {
    if (setting?.scene.litter)
      strewOver(canvas, disc(setting, setting.radius), setting.scene.litter, LITTER_DENSITY, CLEARING);
  }
  growWilds(canvas, description);
  for (const tile of description.noFly.flatMap((area) => tilesOf(canvas, area))) canvas.flag(tile, NO_FLY);
  if (kind === 'capital') for (const tile of canvas.tiles) canvas.flag(tile, SAFE);

  return worldMapOf(description, canvas, locations, nodes);
}

function placeProps(canvas: Canvas, { props }: MapDescription): void {
  props.forEach(({ kind, at, turned }, index) => {
    if (canvas.putIfFits({ kind, ...at, turned }, CLEARING)) return;
    throw new MapError(
      ['props', index, 'at'],
      `the ${kind} would stand on a road, water, another prop or the map's edge`,
    );
  });
}

function placeLocations(
  canvas: Canvas,
  { kind, entry, npcs, outposts, spots, stops, graveyards }: MapDescription,
): Location[] {
  canvas.claim([entry, ...graveyards, ...npcs.map(({ at }) => at)], WAY);
  return [
    { path: ['entry'], stands: entry, trailhead: { ...entry, way: 'road' } },
    ...outposts.map((outpost, index) => placeOutpost(canvas, outpost, ['outposts', index])),
    ...spots.map((spot, index) => placeSpot(canvas, spot, ['spots', index])),
    ...stops.map((stop, index) => placeStop(canvas, stop, ['stops', index])),
    // An arena gives no shelter, not even to the dead.
    ...graveyards.map((at, index) =>
      kind === 'arena'
        ? { path: ['graveyards', index], stands: at }
        : placeGraveyard(canvas, at, ['graveyards', index]),
    ),
    ...npcs.map(({ npc, at, facing }, index) => ({ path: ['npcs', index], npcs: [{ npc, ...at, facing }] })),
  ];
}

function connect(
  canvas: Canvas,
  { kind, entry }: MapDescription,
  roads: readonly Point[][],
  locations: readonly Location[],
): void {
  const network = roads.length > 0 ? roads.flat() : [entry];
  const heads = locations.flatMap((location) => location.trailhead ?? []);
  const forks = layTrails(
    canvas,
    network,
    heads,
    locations.flatMap((location) => location.spawns ?? []),
  );
  for (const { setting } of locations) if (setting) fenceIn(canvas, setting);
  if (kind === 'capital' || kind === 'wild')
    lightRoads(canvas, roads, kind === 'capital' ? TOWN_LAMP_SPACING : COUNTRY_LAMP_SPACING);
  if (kind === 'wild') signForks(canvas, [...roads.slice(1).flatMap((road) => road.slice(0, 1)), ...forks]);
}
