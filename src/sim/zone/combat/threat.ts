import { ticks } from '../../../kernel/time.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { VIEW_TILES } from '../../../protocol/views.ts';
import { halt } from '../../../rules/condition.ts';
import type { Fighter, Foe, Monster } from '../state.ts';
import type { Zone } from '../zone.ts';
import { attackable, kindOf } from './sides.ts';

/** A monster turns from its target only to someone with this much more threat. */
const TURNING_MARGIN = 1.1;
const REACTION = ticks(0.5);

/** The monster's record of this fighter. Having one starts the chase. */
export function foeOf(zone: Zone, monster: Monster, fighter: Fighter): Foe {
  if (monster.mode === 'idle') {
    beginChase(zone, monster);
    for (const mate of packMatesOf(zone, monster)) foeOf(zone, mate, fighter);
  }
  let foe = monster.foes.find(({ id }) => id === fighter.id);
  if (!foe) {
    foe = { id: fighter.id, threat: 0 };
    monster.foes.push(foe);
  }
  return foe;
}

/** The monsters within so many tiles that are fighting it. */
export function monstersOn(zone: Zone, fighter: Fighter, tiles: number): Monster[] {
  return zone.bodies
    .creaturesNear(fighter, tiles)
    .filter((other): other is Monster => other.kind === 'monster' && other.foes.some(({ id }) => id === fighter.id));
}

/** Whether it or its pet has lately struck or been struck, or a monster is after it. */
export function isEngaged(zone: Zone, character: Character): boolean {
  if (character.life !== 'alive') return false;
  const until = Math.max(character.fightingUntil, zone.bodies.get(character.pet)?.fightingUntil ?? 0);
  return zone.tick < until || monstersOn(zone, character, VIEW_TILES).length > 0;
}

function packMatesOf({ map, state }: Zone, monster: Monster): Monster[] {
  const pack = map.spawns[monster.spawn]?.pack;
  return pack === undefined
    ? []
    : state.monsters.filter(({ spawn, mode }) => mode === 'idle' && map.spawns[spawn]?.pack === pack);
}

function beginChase(zone: Zone, monster: Monster): void {
  halt(monster);
  monster.mode = 'chase';
  monster.home = { x: monster.x, y: monster.y };
  monster.strikeAt = zone.tick + REACTION;
  monster.mechanicsAt = kindOf(zone, monster).mechanics.map(({ everySeconds }) => zone.tick + ticks(everySeconds));
  zone.bodies.wake(monster);
}

export function taunt(zone: Zone, monster: Monster, challenger: Fighter): void {
  const highest = Math.max(0, ...monster.foes.map(({ threat }) => threat));
  foeOf(zone, monster, challenger).threat = highest * TURNING_MARGIN + 1;
  monster.target = challenger.id;
  zone.bodies.wake(monster);
}

/** Forgets the foes that it can no longer fight, and picks one of the rest. */
export function chooseVictim(zone: Zone, monster: Monster): Fighter | undefined {
  let victim: Fighter | undefined;
  let highest = -1;
  let kept = 0;
  for (const foe of monster.foes) {
    const fighter = attackable(zone, monster, foe.id);
    if (!fighter) continue;
    monster.foes[kept++] = foe;
    const pull = foe.id === monster.target ? foe.threat * TURNING_MARGIN : foe.threat;
    if (pull > highest) {
      highest = pull;
      victim = fighter;
    }
  }
  if (kept < monster.foes.length) monster.foes.length = kept;
  return victim;
}
