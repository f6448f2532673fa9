import { entryOf } from '../../content/content.ts';
import type { Spawn } from '../../content/world-map.ts';
import { between } from '../../kernel/random.ts';
import type { Body } from '../../protocol/bodies.ts';
import { strengthAt } from '../../rules/levels.ts';
import { newBody } from '../../rules/new-body.ts';
import type { Monster } from '../state.ts';
import type { Zone } from '../zone.ts';

/** An ordinary monster at level 1. It falls to about eleven plain blows from its equal. */
const HEALTH = 130;
const POWER = 10;

function hatch(zone: Zone, id: number, spawn: Spawn, index: number): Monster {
  const { random } = zone.state;
  const kind = entryOf(zone.content.monsters, spawn.monster);
  const level = between(random, spawn.levels[0], spawn.levels[1]);
  const home = spawn.radius > 0 ? zone.navigator.tileNear(random, spawn, spawn.radius) : { x: spawn.x, y: spawn.y };
  const health = Math.ceil(HEALTH * strengthAt(level) * kind.toughness);
  const power = Math.round(POWER * strengthAt(level) * kind.ferocity);
  const own: Omit<Monster, keyof Body> & Pick<Body, 'facing'> = {
    facing: between(random, 0, 7),
    kind: 'monster',
    monster: kind.id,
    spawn: index,
    home,
    mode: 'idle',
    dueAt: zone.tick + between(random, 0, 100),
    respawnAt: 0,
    foes: [],
    spoils: [],
    mechanicsAt: [],
  };
  return Object.assign(newBody(id, home, level, { health, power }), own);
}

export function populate(zone: Zone): void {
  zone.map.spawns.forEach((spawn, index) => {
    for (let made = 0; made < spawn.count; made++) zone.bodies.add(hatch(zone, zone.state.nextId++, spawn, index));
  });
}

/** It keeps its id. */
export function respawn(zone: Zone, monster: Monster): void {
  const spawn = zone.map.spawns[monster.spawn];
  if (!spawn) return;
  const fresh = hatch(zone, monster.id, spawn, monster.spawn);
  zone.bodies.move(monster, fresh.x, fresh.y);
  zone.bodies.wake(Object.assign(monster, fresh));
}
