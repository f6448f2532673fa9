// Being carried by a ferry or taxi, or flying: what the core needs to move such a body, and to set it down.

import type { Link } from '../../../content/schema/links.ts';
import type { Stop, Terrain } from '../../../content/world-map.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { clamp, facingToward } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import { nearestTile } from '../../../nav/grid.ts';
import type { Crossing } from '../../../nav/travel-graph.ts';
import { travelGraphOf } from '../../../nav/travel-graph.ts';
import type { Character, Ride } from '../../../protocol/bodies.ts';
import { halt } from '../../../rules/condition.ts';
import { landingOf, mooringOf, positionOn } from '../../../rules/rides.ts';
import { summonPet } from '../creatures/pet-keeping.ts';
import type { Zone } from '../zone.ts';
import { sendTo } from './arrival.ts';

/** Travellers come out this near to a stop, so that they do not pile up on it. */
export const ARRIVAL_SPREAD = 2;

const RIDER_MOVES_EVERY = ticks(0.5);

export function legOf(link: Exclude<Link, { kind: 'portal' }>, leg: Ride['leg'], stop: Stop, starts: number): Ride {
  const berth = link.kind === 'ferry' ? mooringOf(stop) : { x: stop.x, y: stop.y };
  const away = { x: stop.away.x, y: stop.away.y };
  const [from, to] = leg === 'out' ? [berth, away] : [away, berth];
  return { link: link.id, vehicle: link.kind, leg, from, to, starts, ends: starts + ticks(link.seconds / 2) };
}

export function carry(zone: Zone, rider: Character, ride: Ride): void {
  if (zone.tick < ride.ends) {
    const { x, y } = tileOf(zone.map, positionOn(ride, zone.tick));
    rider.facing = facingToward(ride.from, ride.to);
    zone.bodies.move(rider, x, y);
    zone.bodies.wake(rider, Math.min(ride.ends, zone.tick + RIDER_MOVES_EVERY));
    return;
  }
  const crossing = ride.leg === 'out' ? travelGraphOf(zone.content).crossing(zone.map.id, ride.link) : undefined;
  if (crossing) crossOver(zone, rider, crossing);
  else endRide(zone, rider);
}

function crossOver(zone: Zone, rider: Character, { link, to }: Crossing): void {
  rider.ride = link.kind === 'portal' ? null : legOf(link, 'in', to.stop, zone.tick);
  sendTo(zone, rider, { map: to.map.id, ...tileOf(to.map, rider.ride?.from ?? to.stop) }, link.kind, null);
}

/** Sets a rider down at its stop on this map. */
export function endRide(zone: Zone, rider: Character): void {
  const { x, y } = zone.navigator.tileNear(zone.state.random, landingOf(zone.content, rider), ARRIVAL_SPREAD);
  rider.ride = null;
  zone.bodies.move(rider, x, y);
  summonPet(zone, rider);
}

function tileOf(terrain: Terrain, { x, y }: Point): Point {
  return { x: clamp(Math.round(x), 0, terrain.width - 1), y: clamp(Math.round(y), 0, terrain.height - 1) };
}

/** On the nearest ground, however far. */
export function alight(zone: Zone, flier: Character): void {
  const { map, navigator } = zone;
  const { x, y } = nearestTile(map, flier, (x, y) => navigator.connected(map.entry, { x, y })) ?? map.entry;
  halt(flier);
  flier.flying = false;
  zone.bodies.move(flier, x, y);
  summonPet(zone, flier);
}
