import type { Content } from '../content/content.ts';
import type { WorldMap } from '../content/world-map.ts';
import { travelGraphOf } from '../nav/travel-graph.ts';

/** The maps that a link leads to. On any other, a bot that follows its leader would rightly report that it is stuck. */
export function linkedMaps(content: Content): WorldMap[] {
  return [...content.maps.values()].filter(({ id }) => travelGraphOf(content).departures(id).length > 0);
}
