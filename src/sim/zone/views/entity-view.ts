// How bodies and ferries look.
import { facingToward, type Point } from '../../../kernel/geometry.ts';
import { NEVER } from '../../../kernel/time.ts';
import { travelGraphOf } from '../../../nav/travel-graph.ts';
import type { Ride } from '../../../protocol/bodies.ts';
import type { EntityView, FerryView } from '../../../protocol/views.ts';
import { ferryCall } from '../../../features/travel/rules.ts';
import { gearTierOf } from '../../../rules/gear.ts';
import { mooringOf, positionOn } from '../../../rules/rides.ts';
import { sideOf } from '../../../features/siege/zone/allegiance.ts';
import { structureView } from '../../../features/siege/zone/view.ts';
import { nameOf } from '../combat/sides.ts';
import { FIRST_FERRY_ID } from '../bodies/fixtures.ts';
import type { Fighter } from '../state.ts';
import { strideEndsAt } from '../movement/walking.ts';
import type { Zone } from '../zone.ts';

/** All that depends on who looks. */
export interface Regard {
  hostile: boolean;
  lootable: boolean;
  showsTarget: boolean;
}

/** A field that can change must also be compared in `portraits.ts`. Spreading would be several times slower than `Object.assign`. */
export function fighterView(
  zone: Zone,
  fighter: Fighter,
  { hostile, lootable, showsTarget }: Regard,
): EntityView | null {
  const { id, x, y, facing, level, life, health, maxHealth } = fighter;
  const common = {
    id,
    x,
    y,
    facing,
    level,
    life,
    health,
    maxHealth,
    arrives: strideEndsAt(fighter),
    name: nameOf(zone, fighter),
    target: showsTarget ? fighter.target : null,
    fighting: zone.tick < fighter.fightingUntil,
    hostile,
    auras: fighter.auras.map(({ kind }) => kind),
  };
  if (fighter.kind === 'structure')
    return zone.castle && Object.assign(common, structureView(zone, zone.castle, fighter));
  if (fighter.kind === 'pet')
    return Object.assign(common, { kind: fighter.kind, monster: fighter.monster, owner: fighter.owner });
  if (fighter.kind === 'monster')
    return Object.assign(common, { kind: fighter.kind, monster: fighter.monster, lootable });
  const { task, ride } = fighter;
  if (ride) Object.assign(common, seatOf(ride, id, zone.tick + 1), { arrives: zone.tick + 1 });
  return Object.assign(common, {
    kind: fighter.kind,
    faction: fighter.faction,
    class: fighter.class,
    gearTier: gearTierOf(zone.content, fighter.gear),
    pose: fighter.pose,
    task: task && { kind: task.kind, subject: task.subject, started: task.started, ends: task.ends },
    riding: fighter.flying ? ('mount' as const) : (ride?.vehicle ?? null),
    afk: fighter.afkSince !== NEVER,
    guild: fighter.badge?.name ?? null,
    side: sideOf(zone, fighter),
  });
}

/** Passengers of a ferry are spread over its deck. */
function seatOf(ride: Ride, id: number, tick: number): Point {
  const { x, y } = positionOn(ride, tick);
  if (ride.vehicle === 'taxi') return { x, y };
  return { x: x + ((id % 3) - 1) * 0.55, y: y + ((Math.floor(id / 3) % 3) - 1) * 0.55 };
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
        { kind: 'ferry', id: FIRST_FERRY_ID + index, ...positionOn(course, arrives), facing, arrives, link: link.id },
      ];
    });
}
