import type { WorldMap } from '../../world-map.ts';
import type { Canvas } from '../canvas.ts';
import type { Location } from '../locations/location.ts';
import type { MapDescription } from './description.ts';

type Heading = Pick<MapDescription, 'id' | 'name' | 'kind' | 'territory' | 'levels' | 'theme' | 'entry' | 'graveyards'>;

/** The finished outdoor map, whether it was generated or drawn. */
export function worldMapOf(
  { id, name, kind, territory, levels, theme, entry, graveyards }: Heading,
  { width, height, flags, ground, props }: Canvas,
  locations: readonly Location[],
  nodes: WorldMap['nodes'],
): WorldMap {
  return {
    id,
    name,
    kind,
    territory,
    levels: levels ?? null,
    theme,
    width,
    height,
    flags,
    ground,
    props,
    entry,
    graveyards,
    spawns: locations.flatMap((location) => location.spawns ?? []),
    nodes,
    spots: locations.flatMap((location) => location.spots ?? []),
    npcs: locations.flatMap((location) => location.npcs ?? []),
    stops: locations.flatMap((location) => location.stops ?? []),
    difficulties: [],
  };
}
