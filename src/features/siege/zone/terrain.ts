// Closed gates, as terrain.
import type { WorldMap } from '../../../content/world-map.ts';
import { type Area, contains } from '../../../kernel/geometry.ts';
import { barred } from '../../../nav/barriers.ts';
import { isOpen, nearestTile, pointOf } from '../../../nav/grid.ts';
import { navigatorOf } from '../../../nav/navigator.ts';
import { halt } from '../../../rules/condition.ts';
import type { Zone } from '../../../sim/zone/zone.ts';
import type { Castle } from './state.ts';
import { behaviourOf } from './structure-behaviours.ts';

function barriersOf(castle: Castle): Area[] {
  return castle.state.structures
    .filter((structure) => behaviourOf(castle, structure).blocks && structure.life === 'alive' && !structure.open)
    .map(({ area }) => area);
}

export function terrainOf(map: WorldMap, castle: Castle | null): WorldMap {
  return castle ? barred(map, barriersOf(castle)) : map;
}

/** After a gate has moved, fallen or been bought. */
export function refreshTerrain(zone: Zone, castle: Castle): void {
  castle.shaken = false;
  zone.map = terrainOf(zone.map, castle);
  zone.navigator = navigatorOf(zone.map);
  // A diagonal step past a barrier's corner is shut too.
  const shut = barriersOf(castle).map(({ x1, y1, x2, y2 }) => ({ x1: x1 - 1, y1: y1 - 1, x2: x2 + 1, y2: y2 + 1 }));
  const isShut = (tile: number): boolean => shut.some((area) => contains(area, pointOf(zone.map, tile)));
  const { characters, monsters, pets } = zone.state;
  for (const body of [...characters, ...monsters, ...pets]) {
    if (body.kind === 'character' && (body.flying || body.ride)) continue;
    if (body.kind === 'character') body.corpse &&= nearestTile(zone.map, body.corpse);
    // It keeps its goal, and looks for another way.
    if (body.path.some(isShut)) body.path = [];
    if (isOpen(zone.map, body.x, body.y)) continue;
    const { x, y } = nearestTile(zone.map, body) ?? zone.map.entry;
    halt(body);
    zone.bodies.move(body, x, y);
  }
}
