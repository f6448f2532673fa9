import type { Content } from '../content/content.ts';
import type { Stop } from '../content/world-map.ts';
import { clamp, distance, type Point } from '../kernel/geometry.ts';
import type { Character, Ride } from '../protocol/bodies.ts';

/** A ferry lies this far out from its stop. */
const MOORING_TILES = 2.5;

export function mooringOf(stop: Stop): Point {
  return along(stop, stop.away, Math.min(1, MOORING_TILES / Math.max(1, distance(stop, stop.away))));
}

/** In fractions of tiles. */
export function positionOn(ride: Pick<Ride, 'from' | 'to' | 'starts' | 'ends'>, tick: number): Point {
  return along(ride.from, ride.to, clamp((tick - ride.starts) / Math.max(1, ride.ends - ride.starts), 0, 1));
}

/** The stop of its ride on the map where it is, or else that map's entry. */
export function landingOf(content: Content, rider: Character): Point {
  const map = content.maps.get(rider.map);
  const ends: readonly string[] = content.links.get(rider.ride?.link ?? '')?.ends ?? [];
  return map?.stops.find((stop) => ends.includes(`${map.id}/${stop.id}`)) ?? map?.entry ?? rider;
}

function along(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
