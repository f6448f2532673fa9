import type { Content } from '../content/content.ts';
import type { WorldMap } from '../content/world-map.ts';
import { travelGraphOf } from '../nav/travel-graph.ts';

/** A bot whose leader is set down where no way leads rightly reports that it is stuck, so nobody is sent to such a map. */
export function linkedMaps(content: Content): WorldMap[] {
  return [...content.maps.values()].filter(({ id }) => travelGraphOf(content).departures(id).length > 0);
}
