import { isInstance } from '../../content/world-map.ts';
import { facingToward, within } from '../../kernel/geometry.ts';
import { ask, notify } from '../../kernel/hooks.ts';
import { navigatorOf } from '../../nav/navigator.ts';
import { carries, travelGraphOf } from '../../nav/travel-graph.ts';
import type { Character, Ride } from '../../protocol/bodies.ts';
import type { FerryView } from '../../protocol/views.ts';
import { detach } from '../../rules/condition.ts';
import { mintZen } from '../../rules/ledger.ts';
import { isMispriced } from '../../rules/prices.ts';
import { SERVICE_RANGE, TOUCH_RANGE } from '../../rules/ranges.ts';
import { mooringOf, positionOn } from '../../rules/rides.ts';
import { FIRST_FEATURE_ID } from '../../sim/zone/bodies/fixtures.ts';
import { type Rule, unableToAct } from '../../sim/zone/commands/check.ts';
import { dismissPet } from '../../sim/zone/creatures/pet-keeping.ts';
import { type Destination, sendTo } from '../../sim/zone/movement/arrival.ts';
import { ARRIVAL_SPREAD, legOf } from '../../sim/zone/movement/rides.ts';
import type { Zone } from '../../sim/zone/zone.ts';
import { ferryCall, isDocked } from './rules.ts';

export const takeLink: Rule<'travel'> = (zone, actor, command) => {
  const crossing = travelGraphOf(zone.content).crossing(zone.map.id, command.link);
  // A flier may dive through a portal.
  const refusal = actor.flying && crossing?.link.kind === 'portal' ? null : unableToAct(actor);
  if (refusal || !crossing) return refusal ?? 'no-link';
  const { link, end, from, to } = crossing;
  if (!within(actor, from.stop, link.kind === 'portal' ? TOUCH_RANGE : SERVICE_RANGE)) return 'too-far';
  if (link.kind === 'portal') {
    const beyond = (): Destination => ({
      map: to.map.id,
      ...navigatorOf(to.map).tileNear(zone.state.random, to.stop, ARRIVAL_SPREAD),
    });
    if (isInstance(to.map))
      return { send: (ticket) => ({ type: 'enter', from: actor.id, ...beyond(), by: 'portal', ticket }) };
    const toll = ask(zone.hooks.tollFor, zone, actor, to.map.id) ?? 0;
    if (typeof toll === 'string') return toll;
    if (isMispriced(command, toll)) return 'price-changed';
    return () => {
      notify(zone.hooks.collectTax, zone, actor, 'entry', toll);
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
    mintZen(zone.state.ledger, actor, -link.fare, 'fares');
    board(zone, actor, legOf(link, 'out', from.stop, zone.tick));
  };
};

function board(zone: Zone, rider: Character, ride: Ride): void {
  detach(rider);
  dismissPet(zone, rider);
  rider.ride = ride;
}

export function ferriesOf(zone: Zone): FerryView[] {
  const arrives = zone.tick + 1;
  return travelGraphOf(zone.content)
    .departures(zone.map.id)
    .flatMap(({ link, end, from: { stop } }, index): FerryView[] => {
      if (link.kind !== 'ferry') return [];
      const { appears, docks, sails, vanishes } = ferryCall(link, end, zone.tick);
      if (zone.tick < appears) return [];
      const course =
        zone.tick < sails
          ? { from: stop.away, to: mooringOf(stop), starts: appears, ends: docks }
          : { from: mooringOf(stop), to: stop.away, starts: sails, ends: vanishes };
      const facing = facingToward(course.from, course.to);
      return [
        { kind: 'ferry', id: FIRST_FEATURE_ID + index, ...positionOn(course, arrives), facing, arrives, link: link.id },
      ];
    });
}
