import { entryOf } from '../../../content/content.ts';
import type { Spawn } from '../../../content/world-map.ts';
import type { Point } from '../../../kernel/geometry.ts';
import { between } from '../../../kernel/random.ts';
import { shaped } from '../../../kernel/shapes.ts';
import type { Body } from '../../../protocol/bodies.ts';
import { strengthAt } from '../../../rules/levels.ts';
import { newBody } from '../../../rules/new-body.ts';
import { type Monster, SUMMONED } from '../state.ts';
import type { Zone } from '../zone.ts';

/** An ordinary monster at level 1. It falls to about eleven plain blows from its equal. */
const HEALTH = 130;
const POWER = 10;
/** In a copy, a boss is this many levels above the rest. */
const BOSS_LEVELS = 2;

function newMonster(zone: Zone, id: number, spawn: Spawn, index: number): Monster {
  const { random, copy } = zone.state;
  const kind = entryOf(zone.content.monsters, spawn.monster);
  const level = copy
    ? copy.level + (kind.rank === 'boss' ? BOSS_LEVELS : 0)
    : between(random, spawn.levels[0], spawn.levels[1]);
  const home = spawn.radius > 0 ? zone.navigator.tileNear(random, spawn, spawn.radius) : { x: spawn.x, y: spawn.y };
  const health = Math.ceil(HEALTH * strengthAt(level) * kind.toughness * (copy?.difficulty.toughness ?? 1));
  const power = Math.round(POWER * strengthAt(level) * kind.ferocity * (copy?.difficulty.ferocity ?? 1));
  const own: Omit<Monster, keyof Body> & Pick<Body, 'facing'> = {
    facing: between(random, 0, 7),
    kind: 'monster',
    monster: kind.id,
    spawn: index,
    calmPower: power,
    home,
    mode: 'idle',
    dueAt: zone.tick + between(random, 0, 100),
    respawnAt: 0,
    foes: [],
    credits: [],
    spoils: [],
    mechanicsAt: [],
  };
  return Object.assign(newBody(id, home, level, { health, power }), own);
}

function spawnMonster(zone: Zone, spawn: Spawn, index: number): Monster {
  const monster = shaped(newMonster(zone, zone.state.nextId++, spawn, index));
  zone.bodies.add(monster);
  return monster;
}

export function summon(zone: Zone, monster: string, summoner: Point & { level: number }): Monster {
  const { x, y, level } = summoner;
  return spawnMonster(zone, { monster, count: 1, x, y, radius: 3, levels: [level, level] }, SUMMONED);
}

/** A copy that is opened again lacks the bosses that were slain, and all before them. */
export function populate(zone: Zone): void {
  const beaten = Math.max(-1, ...(zone.state.copy?.slain ?? []));
  const slain = zone.state.copy?.slain ?? [];
  zone.map.spawns.forEach((spawn, index) => {
    const { pack = 0, monster } = spawn;
    if (zone.content.monsters.get(monster)?.rank === 'boss' ? slain.includes(pack) : pack <= beaten) return;
    for (let made = 0; made < spawn.count; made++) spawnMonster(zone, spawn, index);
  });
}

/** It keeps its id. In a copy, the dead stay dead. */
export function respawn(zone: Zone, monster: Monster): void {
  const spawn = zone.map.spawns[monster.spawn];
  if (!spawn || zone.state.copy) {
    zone.bodies.remove(monster);
    return;
  }
  const fresh = newMonster(zone, monster.id, spawn, monster.spawn);
  zone.bodies.move(monster, fresh.x, fresh.y);
  zone.bodies.wake(Object.assign(monster, fresh));
}
