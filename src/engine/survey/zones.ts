// The observatory's looks at zones.
import type { Body } from '../../protocol/bodies.ts';
import type { Figure, Visit, ZoneHeading, ZoneReport } from '../../protocol/observatory.ts';
import { nameOf as nameInRealm } from '../../realm/realm.ts';
import { zoneOfCopy } from '../../rules/instances.ts';
import { positionOn } from '../../rules/rides.ts';
import { sideOf } from '../../zone/castle/allegiance.ts';
import { nameOf } from '../../zone/combat/sides.ts';
import { progressOf } from '../../zone/instance.ts';
import type { Fighter } from '../../zone/state.ts';
import type { Zone } from '../../zone/zone.ts';
import type { World } from '../tick.ts';

export function zoneHeadings({ sites }: World): ZoneHeading[] {
  return [...sites.values()].map(({ zone: { state } }) => ({
    id: state.id,
    map: state.map,
    copy: state.copy?.id ?? null,
    characters: state.characters.length,
  }));
}

function healthOf({ life, health, maxHealth }: Body): number {
  return life === 'alive' ? Math.ceil((100 * health) / maxHealth) / 100 : 0;
}

function figureOf(world: World, zone: Zone, fighter: Fighter): Figure {
  const { id, x, y, level } = fighter;
  const spotted = { id, x, y, name: nameOf(zone, fighter), health: healthOf(fighter) };
  if (fighter.kind === 'structure') return { kind: fighter.structure, ...spotted, open: fighter.open };
  if (fighter.kind !== 'character') return { kind: fighter.kind, ...spotted, level };
  return {
    kind: 'character',
    ...spotted,
    ...(fighter.ride && positionOn(fighter.ride, zone.tick)),
    level,
    faction: fighter.faction,
    side: sideOf(zone, fighter),
    bot: world.office.planner.get(id) !== undefined,
  };
}

/** Everyone in it, of every phase. */
export function zoneReport(world: World, id: string, chosen: number): ZoneReport | null {
  const zone = world.sites.get(id)?.zone;
  if (!zone) return null;
  const { characters, monsters, pets, castle } = zone.state;
  const living = [...monsters, ...pets].filter(({ life }) => life === 'alive');
  const { width } = zone.map;
  const path = zone.bodies.character(chosen)?.path.toReversed() ?? [];
  return {
    zone: id,
    map: zone.map.id,
    figures: [...(castle?.structures ?? []), ...living, ...characters].map((fighter) => figureOf(world, zone, fighter)),
    path: path.map((tile) => ({ x: tile % width, y: Math.floor(tile / width) })),
  };
}

/** One for each copy that is running. One that everybody has left has no members. */
export function visits({ office: { realm }, sites }: World): Visit[] {
  return realm.state.copies.flatMap((copy) => {
    const zone = sites.get(zoneOfCopy(copy))?.zone;
    const progress = zone && progressOf(zone);
    if (!zone || !progress) return [];
    const { grade, bosses, slain, wipes } = progress;
    const members = copy.inside.map((id) => nameInRealm(realm, id));
    return { zone: zone.state.id, map: copy.map, grade, members, bosses, slain, wipes, cleared: copy.cleared };
  });
}
