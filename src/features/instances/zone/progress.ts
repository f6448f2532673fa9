// What is special about a zone that is a copy of a dungeon or raid.

import type { Spawn } from '../../../content/world-map.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { notify } from '../../../kernel/hooks.ts';
import type { Character } from '../../../protocol/bodies.ts';
import type { Refusal } from '../../../protocol/refusals.ts';
import { kindOf } from '../../../sim/zone/combat/sides.ts';
import type { Rule } from '../../../sim/zone/commands/check.ts';
import type { Monster } from '../../../sim/zone/state.ts';
import { announce, type Zone } from '../../../sim/zone/zone.ts';
import type { InstanceView } from '../protocol.ts';

export function packOf(zone: Zone, monster: Monster): number | undefined {
  return zone.map.spawns[monster.spawn]?.pack;
}

function bossPacks({ map, content }: Zone): number[] {
  return map.spawns.flatMap(({ monster, pack }) =>
    content.monsters.get(monster)?.rank === 'boss' ? (pack ?? []) : [],
  );
}

export function progressOf(zone: Zone): InstanceView | null {
  const { copy } = zone.state;
  if (!copy) return null;
  const { id, level, wipes, slain, difficulty } = copy;
  return {
    copy: id,
    level,
    grade: difficulty.grade,
    players: difficulty.players,
    bosses: bossPacks(zone).length,
    slain: slain.length,
    wipes,
  };
}

export function nextPackIn({ map, state }: Zone): Point | null {
  if (!state.copy) return null;
  let next: Spawn | undefined;
  for (const monster of state.monsters) {
    const spawn = monster.life === 'alive' ? map.spawns[monster.spawn] : undefined;
    if (spawn?.pack !== undefined && spawn.pack < (next?.pack ?? Number.POSITIVE_INFINITY)) next = spawn;
  }
  return next ? { x: next.x, y: next.y } : null;
}

export function noteBossDeath(zone: Zone, monster: Monster, killer: string): void {
  const { copy, id, characters } = zone.state;
  const pack = packOf(zone, monster);
  const kind = kindOf(zone, monster);
  if (!copy || pack === undefined || kind.rank !== 'boss') return;
  copy.slain.push(pack);
  const cleared = copy.slain.length >= bossPacks(zone).length;
  const where = { actor: killer, map: zone.map.id, copy: copy.id };
  announce(zone, { type: 'BOSS_KILLED', ...where, target: kind.name }, { kind: 'zone', zone: id });
  if (cleared) announce(zone, { type: 'INSTANCE_CLEARED', ...where }, { kind: 'zone', zone: id });
  for (const present of cleared ? characters : []) notify(zone.hooks.cleared, zone, present);
  zone.outbox.messages.push({
    type: 'boss-slain',
    copy: copy.id,
    pack,
    cleared,
    // Whoever has left and still gets a share is locked out like the rest.
    present: [...new Set([...characters.map((present) => present.id), ...monster.spoils.map(({ owner }) => owner)])],
  });
}

/** Whether it was the last to stand in its fight. Someone who only waits at the door does not count. */
function wasLastStanding({ state, tick }: Zone, fallen: Character): boolean {
  const foes = new Set(state.monsters.flatMap(({ foes }) => foes.map(({ id }) => id)));
  const living = state.characters.filter(({ life }) => life === 'alive');
  const fightGoesOn = living.some(
    ({ id, pet, fightingUntil }) => foes.has(id) || foes.has(pet) || tick < fightingUntil,
  );
  return living.length === 0 || (foes.has(fallen.id) && !fightGoesOn);
}

export function noteFall(zone: Zone, fallen: Character): void {
  const { copy, id } = zone.state;
  if (!copy || !wasLastStanding(zone, fallen)) return;
  copy.wipes++;
  notify(zone.hooks.wiped, zone, fallen);
  announce(
    zone,
    { type: 'GROUP_WIPED', actor: fallen.name, map: zone.map.id, copy: copy.id },
    { kind: 'zone', zone: id },
  );
}

/** Gives up health for nothing, as a visit that is not fought out is taken to cost. */
export const bruise: Rule<'bruise'> = (_zone, actor, { share }) => {
  if (actor.life !== 'alive') return 'dead';
  return () => {
    actor.health = Math.max(1, actor.health - Math.floor(actor.maxHealth * share));
  };
};

declare module '../../../sim/extensions.ts' {
  interface FeatureZoneHooks {
    /** For each who is in the copy when its last boss falls. */
    cleared(zone: Zone, character: Character): void;
    /** The last of those who fought in a copy has fallen. */
    wiped(zone: Zone, fallen: Character): void;
  }
  interface Notices {
    /** A dungeon has not let it in. */
    instances: { type: 'barred'; to: number; refusal: Refusal };
  }
  interface FeatureQueries {
    progress: [null, InstanceView | null];
  }
}
