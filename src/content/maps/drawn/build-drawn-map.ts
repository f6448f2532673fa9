import { BLOCKED, NO_FLY, ROAD, SAFE, type Stop, type WorldMap } from '../../world-map.ts';
import { Canvas, upright, WAY } from '../canvas.ts';
import type { Location } from '../locations/location.ts';
import { placeNodes } from '../locations/nodes.ts';
import { placeSpot } from '../locations/spots.ts';
import { edgeToward, nearestEdge, STEPS } from '../locations/stops.ts';
import { tilesOf } from '../outdoor/land.ts';
import { requireOnMap, requireUnique } from '../outdoor/validate.ts';
import { worldMapOf } from '../outdoor/world-map-of.ts';
import { reachFrom, requireReachable } from '../reach.ts';
import type { Drawing } from './drawing.ts';
import type { DrawnDescription, DrawnStop } from './drawn-description.ts';

/** Where one can walk and where one is safe stay exactly as they were drawn. */
export function buildDrawnMap(description: DrawnDescription, drawing: Drawing): WorldMap {
  const { entry, seed } = description;
  const { width, height } = drawing;
  requireOnMap(description, [], [width, height]);
  for (const list of ['spots', 'stops'] as const)
    requireUnique(description[list].map((each, index) => ({ id: each.id, path: [list, index] })));

  const canvas = canvasOf(drawing, seed);
  const locations = placeLocations(canvas, description);
  const reach = reachFrom(canvas, [entry]);
  requireReachable(canvas, locations, reach);
  // Keeps nodes off the roads.
  for (const tile of canvas.tiles) if (canvas.has(tile, ROAD)) canvas.claim([tile], WAY);
  const nodes = placeNodes(canvas, description.resources, locations, reach);
  for (const tile of description.noFly.flatMap((area) => tilesOf(canvas, area))) canvas.flag(tile, NO_FLY);

  return worldMapOf(description, canvas, locations, nodes);
}

export function canvasOf({ width, height, ground, blocked, safe, props }: Drawing, seed: number): Canvas {
  const canvas = new Canvas(width, height, seed);
  canvas.tiles.forEach((tile, index) => {
    canvas.paint(tile, ground[index] ?? 'darkness');
    canvas.flag(tile, (blocked[index] ? BLOCKED : 0) | (safe[index] ? SAFE : 0));
  });
  for (const prop of props) canvas.put(prop);
  return canvas;
}

function placeLocations(canvas: Canvas, { entry, graveyards, spots, stops, npcs }: DrawnDescription): Location[] {
  canvas.claim([entry, ...graveyards, ...[...npcs, ...stops].map(({ at }) => at)], WAY);
  return [
    { path: ['entry'], stands: entry },
    ...graveyards.map((at, index) => ({ path: ['graveyards', index], stands: at })),
    ...spots.map((spot, index) => placeSpot(canvas, { ...spot, scene: 'bare', npcs: [] }, ['spots', index])),
    ...stops.map((stop, index) => ({ path: ['stops', index], stops: [placeStop(canvas, stop)] })),
    ...npcs.map(({ npc, at, facing }, index) => ({ path: ['npcs', index], npcs: [{ npc, ...at, facing }] })),
  ];
}

function placeStop(canvas: Canvas, stop: DrawnStop): Stop {
  const { id, at } = stop;
  if (stop.kind === 'ferry') return { id, ...at, away: edgeToward(canvas, at, STEPS[stop.heading]) };
  if (stop.kind === 'taxi') return { id, ...at, away: nearestEdge(canvas, at) };
  canvas.put(upright('portal', at));
  return { id, ...at, away: at };
}
