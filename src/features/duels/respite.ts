// The seconds after a duel, in which nothing can harm a duellist, and it gets back the health that it began with.

import { askAny } from '../../kernel/hooks.ts';
import { ticks } from '../../kernel/time.ts';
import type { Character } from '../../protocol/bodies.ts';
import type { Zone } from '../../sim/zone/zone.ts';

const LASTS_SECONDS = 10;

export function beginRespite(zone: Zone, character: Character): void {
  character.respiteUntil = zone.tick + ticks(LASTS_SECONDS);
  zone.bodies.wake(character);
}

/** Nobody is spared in a battle. */
export function keepRespite(zone: Zone, character: Character): void {
  if (zone.tick >= character.respiteUntil || askAny(zone.hooks.isInBattle, zone, character))
    endRespite(zone, character);
  else zone.bodies.wake(character, Math.min(character.respiteUntil, zone.tick + ticks(1)));
}

/** Once a second. */
export function recoverFromDuel(character: Character): void {
  restore(character, character.health + Math.ceil(character.maxHealth / LASTS_SECONDS));
}

/** When its time is up, or sooner if it starts another fight or leaves. It gets the rest of its health at once. */
export function endRespite(zone: Zone, character: Character): void {
  if (character.respiteUntil === 0) return;
  character.respiteUntil = 0;
  restore(character, character.maxHealth);
  const pet = zone.bodies.get(character.pet);
  if (pet) pet.health = Math.max(pet.health, Math.ceil(pet.maxHealth * character.petHealth));
}

function restore(character: Character, health: number): void {
  if (character.life !== 'alive') return;
  character.health = Math.max(character.health, Math.min(health, character.healthBeforeDuel, character.maxHealth));
}
