// What one character is shown.

import { facingToward, type Point } from '../kernel/geometry.ts';
import { NEVER } from '../kernel/time.ts';
import { isSafe } from '../nav/grid.ts';
import { travelGraphOf } from '../nav/travel-graph.ts';
import { type Character, NOBODY, type Ride } from '../protocol/bodies.ts';
import { type EntityView, type FerryView, type SelfView, VIEW_TILES, type View } from '../protocol/views.ts';
import { ferryCall } from '../rules/ferry.ts';
import { gearTierOf } from '../rules/gear.ts';
import { USUAL_WISH } from '../rules/instances.ts';
import { mooringOf, positionOn } from '../rules/rides.ts';
import { sideOf } from './castle/allegiance.ts';
import { castleEntities, castleView, structureView } from './castle/view.ts';
import { CHALLENGE_LASTS } from './combat/duels.ts';
import { nameOf, truceBetween } from './combat/sides.ts';
import { FIRST_FERRY_ID } from './fixtures.ts';
import { barterView } from './goods/barter.ts';
import { offersInReach } from './goods/bounties.ts';
import { isDepleted } from './goods/professions.ts';
import { progressOf } from './instance.ts';
import { canSee, inView } from './sight.ts';
import type { Fighter } from './state.ts';
import { strideEndsAt } from './walking.ts';
import type { Zone } from './zone.ts';

/** It shares nothing with the zone's state. */
export function viewOf(zone: Zone, viewer: Character): View {
  const entities: EntityView[] = [];
  for (const fighter of zone.bodies.fightersNear(viewer, VIEW_TILES * Math.SQRT2 + 1)) {
    const view = canSee(viewer, fighter) && fighterView(zone, viewer, fighter);
    if (view) entities.push(view);
  }
  for (const { id, x, y, facing, npc } of zone.fixtures.townsfolk) {
    if (inView(viewer, { x, y })) entities.push({ kind: 'npc', id, x, y, facing, arrives: 0, npc: npc.id });
  }
  for (const deposit of zone.fixtures.deposits) {
    if (!inView(viewer, deposit) || isDepleted(zone, deposit)) continue;
    const { id, x, y, resource } = deposit;
    entities.push({ kind: 'node', id, x, y, facing: 0, arrives: 0, resource: resource.id });
  }
  for (const { id, x, y, radius, starts, ends, source } of zone.state.marks) {
    const seen = inView(viewer, { x, y }) && zone.bodies.get(source)?.phase === viewer.phase;
    if (seen) entities.push({ kind: 'mark', id, x, y, facing: 0, arrives: 0, radius, starts, ends });
  }
  entities.push(...ferriesOf(zone).filter((ferry) => inView(viewer, ferry)));
  const { castle } = zone;
  if (castle) entities.push(...castleEntities(zone, castle, viewer));
  // The others are the realm's to fill in.
  const boards = { contacts: null, guild: null, siege: null, castle: castle && castleView(zone, castle, viewer) };
  return {
    zone: zone.state.id,
    map: zone.map.id,
    phase: viewer.phase,
    self: selfView(zone, viewer),
    entities,
    ...boards,
  };
}

function selfView(zone: Zone, self: Character): SelfView {
  const { id, mana, experience, power, zen, wear, profession, skill, readyAt, duel } = self;
  const challenger = duel?.stage === 'asked' ? zone.bodies.character(duel.opponent) : undefined;
  const selected = zone.bodies.character(self.target);
  return {
    id,
    mana,
    experience,
    power,
    zen,
    wear,
    profession,
    skill,
    readyAt,
    bag: self.bag.map((stack) => ({ ...stack })),
    gear: { ...self.gear },
    cooldowns: { ...self.cooldowns },
    attacking: self.stance !== 'peace',
    corpse: self.corpse && { ...self.corpse },
    safe: isSafe(zone.map, self),
    instance: progressOf(zone),
    bounties: self.bounties.map((bounty) => ({ ...bounty })),
    board: offersInReach(zone, self)?.map((offer) => ({ ...offer })) ?? null,
    barter: barterView(zone, self),
    // These six are the realm's to fill in.
    queue: null,
    difficulty: USUAL_WISH,
    lockouts: [],
    party: null,
    invitation: null,
    guildInvitation: null,
    challenge:
      duel && challenger ? { from: challenger.id, name: challenger.name, expires: duel.since + CHALLENGE_LASTS } : null,
    duelling: duel?.stage === 'on' ? duel.opponent : null,
    selected:
      selected && canSee(self, selected)
        ? { id: selected.id, profession: selected.profession, power: selected.power, gear: { ...selected.gear } }
        : null,
  };
}

function fighterView(zone: Zone, viewer: Character, fighter: Fighter): EntityView | null {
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
    target: fighter.target === NOBODY ? null : fighter.target,
    fighting: zone.tick < fighter.fightingUntil,
    hostile: truceBetween(zone, viewer, fighter) === null,
    auras: fighter.auras.map(({ kind }) => kind),
  };
  if (fighter.kind === 'structure') return zone.castle && { ...common, ...structureView(zone, zone.castle, fighter) };
  if (fighter.kind === 'pet') return { kind: 'pet', ...common, monster: fighter.monster, owner: fighter.owner };
  if (fighter.kind === 'monster') {
    const lootable = fighter.spoils.some(({ owner }) => owner === viewer.id);
    return { kind: 'monster', ...common, monster: fighter.monster, lootable };
  }
  const { task, ride } = fighter;
  return {
    kind: 'character',
    ...common,
    ...(ride && { ...seatOf(ride, id, zone.tick + 1), arrives: zone.tick + 1 }),
    faction: fighter.faction,
    class: fighter.class,
    gearTier: gearTierOf(zone.content, fighter.gear),
    pose: fighter.pose,
    task: task && { kind: task.kind, subject: task.subject, started: task.started, ends: task.ends },
    riding: fighter.flying ? 'mount' : (ride?.vehicle ?? null),
    afk: fighter.afkSince !== NEVER,
    guild: fighter.badge?.name ?? null,
    side: sideOf(zone, fighter),
  };
}

/** Passengers of a ferry are spread over its deck. */
function seatOf(ride: Ride, id: number, tick: number): Point {
  const { x, y } = positionOn(ride, tick);
  if (ride.vehicle === 'taxi') return { x, y };
  return { x: x + ((id % 3) - 1) * 0.55, y: y + ((Math.floor(id / 3) % 3) - 1) * 0.55 };
}

function ferriesOf(zone: Zone): FerryView[] {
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
