// How bodies look.

import { withFields } from '../../../kernel/extensible.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { ask } from '../../../kernel/hooks.ts';
import type { Ride } from '../../../protocol/bodies.ts';
import type { CharacterViewFields } from '../../../protocol/extensions.ts';
import type { EntityView } from '../../../protocol/views.ts';
import { gearTierOf } from '../../../rules/gear.ts';
import { positionOn } from '../../../rules/rides.ts';
import { nameOf } from '../combat/sides.ts';
import { strideEndsAt } from '../movement/walking.ts';
import type { Fighter } from '../state.ts';
import type { Zone } from '../zone.ts';

/** All that depends on who looks. */
export interface Regard {
  hostile: boolean;
  lootable: boolean;
  showsTarget: boolean;
}

/** A field that can change must also be compared in `view-reuse.ts`. Spreading would be several times slower than `Object.assign`. */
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
    namedAuras: fighter.auras.flatMap(({ id, source, stacks = 1, until }) => (id ? { id, source, stacks, until } : [])),
  };
  if (fighter.kind === 'structure') {
    const own = ask(zone.rules.views.structure, zone, fighter);
    return own ? Object.assign(common, own) : null;
  }
  if (fighter.kind === 'pet')
    return Object.assign(common, { kind: fighter.kind, monster: fighter.monster, owner: fighter.owner });
  if (fighter.kind === 'monster')
    return Object.assign(common, { kind: fighter.kind, monster: fighter.monster, lootable });
  const { task, ride } = fighter;
  if (ride) Object.assign(common, seatOf(ride, id, zone.tick + 1), { arrives: zone.tick + 1 });
  const view = Object.assign(common, {
    kind: fighter.kind,
    faction: fighter.faction,
    class: fighter.class,
    spec: fighter.spec,
    gearTier: gearTierOf(zone.content, fighter.gear),
    pose: fighter.pose,
    task: task && { kind: task.kind, subject: task.subject, started: task.started, ends: task.ends },
    riding: fighter.flying ? ('mount' as const) : (ride?.vehicle ?? null),
  });
  const added = zone.rules.characterFields.map(
    ([field, read]): Partial<CharacterViewFields> => ({ [field]: read(zone, fighter) }),
  );
  return withFields(view, added);
}

/** Passengers of a ferry are spread over its deck. */
function seatOf(ride: Ride, id: number, tick: number): Point {
  const { x, y } = positionOn(ride, tick);
  if (ride.vehicle === 'taxi') return { x, y };
  return { x: x + ((id % 3) - 1) * 0.55, y: y + ((Math.floor(id / 3) % 3) - 1) * 0.55 };
}
