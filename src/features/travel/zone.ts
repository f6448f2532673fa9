import type { Link } from '../../content/schema/links.ts';
import { isInstance, type Stop, type Terrain } from '../../content/world-map.ts';
import { clamp, facingToward, type Point, within } from '../../kernel/geometry.ts';
import { ticks } from '../../kernel/time.ts';
import { navigatorOf } from '../../nav/navigator.ts';
import { type Crossing, carries, travelGraphOf } from '../../nav/travel-graph.ts';
import type { Character, Ride } from '../../protocol/bodies.ts';
import { detach } from '../../rules/condition.ts';
import { ferryCall, isDocked } from './rules.ts';
import { mintZen } from '../../rules/ledger.ts';
import { isMispriced } from '../../rules/prices.ts';
import { SERVICE_RANGE, TOUCH_RANGE } from '../../rules/ranges.ts';
import { landingOf, mooringOf, positionOn } from '../../rules/rides.ts';
import { payTax, tollFor } from '../siege/zone/taxes.ts';
import { dismissPet, summonPet } from '../../sim/zone/creatures/pet-keeping.ts';
import { type Rule, unableToAct } from '../../sim/zone/commands/verdict.ts';
import type { Zone } from '../../sim/zone/zone.ts';
import { type Destination, sendTo } from '../../sim/zone/movement/arrival.ts';

/** Travellers come out this near to a stop, so that they do not pile up on it. */
const SPREAD = 2;
const RIDER_MOVES_EVERY = ticks(0.5);

export const travel: Rule<'travel'> = (zone, actor, command) => {
  const crossing = travelGraphOf(zone.content).crossing(zone.map.id, command.link);
  // A flier may dive through a portal.
  const refusal = actor.flying && crossing?.link.kind === 'portal' ? null : unableToAct(actor);
  if (refusal || !crossing) return refusal ?? 'no-link';
  const { link, end, from, to } = crossing;
  if (!within(actor, from.stop, link.kind === 'portal' ? TOUCH_RANGE : SERVICE_RANGE)) return 'too-far';
  if (link.kind === 'portal') {
    const beyond = (): Destination => ({
      map: to.map.id,
      ...navigatorOf(to.map).tileNear(zone.state.random, to.stop, SPREAD),
    });
    if (isInstance(to.map))
      return { send: (ticket) => ({ type: 'enter', from: actor.id, ...beyond(), by: 'portal', ticket }) };
    const toll = tollFor(zone, actor, to.map.id);
    if (typeof toll === 'string') return toll;
    if (isMispriced(command, toll)) return 'price-changed';
    return () => {
      payTax(zone, actor, 'hunt', toll);
      sendTo(zone, actor, actor.returnTo ?? beyond(), 'portal', null);
    };
  }
  if (link.kind === 'ferry') {
    if (!isDocked(link, end, zone.tick)) return 'ferry-away';
    return () => board(zone, actor, legOf(link, 'out', from.stop, ferryCall(link, end, zone.tick).sails));
  }
  if (!carries(link, actor.faction)) return 'wrong-faction';
  if (zone.tick < actor.fightingUntil) return 'fighting';
  if (isMispriced(command, link.fare)) return 'price-changed';
  if (actor.zen < link.fare) return 'no-zen';
  return () => {
    mintZen(zone.state.ledger, actor, -link.fare);
    board(zone, actor, legOf(link, 'out', from.stop, zone.tick));
  };
};

function legOf(link: Exclude<Link, { kind: 'portal' }>, leg: Ride['leg'], stop: Stop, starts: number): Ride {
  const berth = link.kind === 'ferry' ? mooringOf(stop) : { x: stop.x, y: stop.y };
  const away = { x: stop.away.x, y: stop.away.y };
  const [from, to] = leg === 'out' ? [berth, away] : [away, berth];
  return { link: link.id, vehicle: link.kind, leg, from, to, starts, ends: starts + ticks(link.seconds / 2) };
}

function board(zone: Zone, rider: Character, ride: Ride): void {
  detach(rider);
  dismissPet(zone, rider);
  rider.ride = ride;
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
  const { x, y } = zone.navigator.tileNear(zone.state.random, landingOf(zone.content, rider), SPREAD);
  rider.ride = null;
  zone.bodies.move(rider, x, y);
  summonPet(zone, rider);
}

function tileOf(terrain: Terrain, { x, y }: Point): Point {
  return { x: clamp(Math.round(x), 0, terrain.width - 1), y: clamp(Math.round(y), 0, terrain.height - 1) };
}
