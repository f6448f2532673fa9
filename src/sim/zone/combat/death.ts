import { EMPTY, orEmpty } from '../../../kernel/empty.ts';
import { askAny, notify } from '../../../kernel/hooks.ts';
import { ticks } from '../../../kernel/time.ts';
import { type Character, NOBODY } from '../../../protocol/bodies.ts';
import { fall, rise, standDown } from '../../../rules/condition.ts';
import { regrowthAt } from '../bodies/regrowth.ts';
import { dismissPet, summonPet } from '../creatures/pet-keeping.ts';
import { rewardKill } from '../goods/rewards.ts';
import type { Fighter, Monster, Pet } from '../state.ts';
import { announce, earshotOf, tell, type Zone } from '../zone.ts';
import { kindOf, masterOf, nameOf } from './sides.ts';

const WEAR_OF_DEATH = 5;
/** How long a corpse with loot lies, and one without. */
const FULL_CORPSE_LIES = ticks(60);
export const EMPTY_CORPSE_LIES = ticks(6);
/** After its last attacker falls, a character is out of the fight this soon. */
const CATCHING_BREATH = ticks(1);

/** With no killer, it is the operator's doing. */
export function slay(zone: Zone, victim: Fighter, killer: Fighter | null): void {
  const master = killer ? masterOf(zone, killer) : undefined;
  if (victim.kind === 'monster') slayMonster(zone, victim);
  else if (victim.kind === 'character') slayCharacter(zone, victim, master ?? killer);
  else if (victim.kind === 'pet') slayPet(zone, victim);
  notify(zone.hooks.slain, zone, victim, master);
  if (master) endFightWith(zone, master, victim);
}

function slayCharacter(zone: Zone, victim: Character, killer: Fighter | null): void {
  const inBattle = askAny(zone.hooks.isInBattle, zone, victim);
  fall(zone.content, victim, inBattle ? 0 : WEAR_OF_DEATH);
  dismissPet(zone, victim);
  const by = killer && nameOf(zone, killer);
  announce(zone, { type: 'DEATH', actor: victim.name, killer: by, map: zone.map.id }, earshotOf(zone, victim));
}

function slayPet(zone: Zone, pet: Pet): void {
  const owner = zone.bodies.character(pet.owner);
  pet.life = 'dead';
  if (!owner) return;
  dismissPet(zone, owner);
  owner.hasPet = false;
  owner.petHealth = 1;
}

function slayMonster(zone: Zone, monster: Monster): void {
  standDown(monster);
  monster.life = 'dead';
  monster.mode = 'corpse';
  monster.auras = EMPTY;
  monster.target = NOBODY;
  monster.fightingUntil = 0;
  rewardKill(zone, monster);
  zone.bodies.noteLoot(monster);
  for (const { id } of monster.foes) {
    const character = zone.bodies.character(id);
    if (character) endFightWith(zone, character, monster);
  }
  monster.foes = [];
  monster.credits = [];
  monster.dueAt = zone.tick + (monster.spoils.length > 0 ? FULL_CORPSE_LIES : EMPTY_CORPSE_LIES);
  monster.respawnAt = zone.tick + respawnTicks(zone, monster);
  zone.bodies.wake(monster);
}

/** A boss keeps its hours, however many wait for it. */
function respawnTicks(zone: Zone, monster: Monster): number {
  const { rank, respawnSeconds } = kindOf(zone, monster);
  return rank === 'world-boss' ? ticks(respawnSeconds) : regrowthAt(zone, monster, respawnSeconds);
}

function endFightWith(zone: Zone, character: Character, fallen: Fighter): void {
  character.attackers = orEmpty(character.attackers.filter((id) => id !== fallen.id));
  if (character.attackers.length > 0) return;
  character.fightingUntil = Math.min(character.fightingUntil, zone.tick + CATCHING_BREATH);
}

/** Where it is now, with this share of health and mana. */
export function revive(zone: Zone, character: Character, share: number): void {
  const wasDead = character.life !== 'alive';
  rise(character, share);
  summonPet(zone, character);
  zone.bodies.wake(character);
  if (wasDead) tell(zone, character, { type: 'REVIVED', actor: character.name, map: zone.map.id });
}
