// A pet's body is made when its owner is alive and on foot in a zone, and taken away when not.

import { entryOf } from '../../../content/content.ts';
import { shaped } from '../../../kernel/shapes.ts';
import { type Character, NOBODY } from '../../../protocol/bodies.ts';
import { healthShare } from '../../../rules/condition.ts';
import type { Stats } from '../../../rules/gear.ts';
import { newBody } from '../../../rules/new-body.ts';
import type { Pet } from '../state.ts';
import type { Zone } from '../zone.ts';

export function petStats(owner: Character): Stats {
  return { health: Math.round(owner.maxHealth * 0.6), power: Math.round(owner.power * 0.35) };
}

export function summonPet(zone: Zone, owner: Character): void {
  const monster = entryOf(zone.content.classes, owner.class).pet;
  if (!monster || !owner.hasPet || owner.pet !== NOBODY || owner.life !== 'alive' || owner.ride || owner.flying) return;
  const at = zone.navigator.tileNear(zone.state.random, owner, 1.5);
  const body = newBody(zone.state.nextId++, at, owner.level, petStats(owner));
  const pet: Pet = shaped(Object.assign(body, { phase: owner.phase, kind: 'pet' as const, monster, owner: owner.id }));
  pet.health = Math.ceil(pet.maxHealth * owner.petHealth);
  owner.pet = pet.id;
  zone.bodies.add(pet);
}

export function notePetHealth(zone: Zone, owner: Character): void {
  const pet = zone.bodies.get(owner.pet);
  if (pet) owner.petHealth = healthShare(pet);
}

export function dismissPet(zone: Zone, owner: Character): void {
  notePetHealth(zone, owner);
  const pet = zone.bodies.get(owner.pet);
  if (pet) zone.bodies.remove(pet);
  owner.pet = NOBODY;
}

/** Has its pet look at what its owner is doing. */
export function alertPet(zone: Zone, owner: Character): void {
  const pet = owner.pet === NOBODY ? undefined : zone.bodies.get(owner.pet);
  if (pet) zone.bodies.wake(pet);
}
