import { within } from '../../../kernel/geometry.ts';
import { ticks } from '../../../kernel/time.ts';
import { type Character, NOBODY } from '../../../protocol/bodies.ts';
import { halt } from '../../../rules/condition.ts';
import { swing } from '../combat/attack.ts';
import { keepPulse } from '../combat/pulse.ts';
import { attackable, kindOf } from '../combat/sides.ts';
import { advance, closeIn } from '../movement/walking.ts';
import type { Fighter, Pet } from '../state.ts';
import type { Zone } from '../zone.ts';
import { petStats } from './pet-keeping.ts';

/** It leaves a fight that is farther than this from its owner. */
const LEASH = 16;
/** From farther than this, it finds its own way back, unseen. */
const LOST = 22;
const AT_HEEL = 2.5;
const BITE_SECONDS = 2;

export function attendPet(zone: Zone, pet: Pet): void {
  keepPulse(zone, pet);
  const owner = zone.bodies.character(pet.owner);
  if (!owner || pet.life !== 'alive') return;
  const prey = preyOf(zone, pet, owner);
  if (prey && pet.target === NOBODY) growWith(pet, owner);
  pet.target = prey?.id ?? NOBODY;
  if (prey) {
    const { range, visual } = kindOf(zone, pet);
    if (closeIn(zone, pet, prey, range)) swing(zone, pet, prey, { range, visual, seconds: BITE_SECONDS });
    zone.bodies.wake(pet, zone.tick + ticks(1));
  } else closeIn(zone, pet, owner, AT_HEEL);
  const foundWay = advance(zone, pet);
  if ((!foundWay && !prey) || !within(pet, owner, LOST)) {
    halt(pet);
    zone.bodies.move(pet, owner.x, owner.y);
  }
}

/** Its owner's target, or else whoever is hurting its owner, or else whoever is on the pet itself. */
function preyOf(zone: Zone, pet: Pet, owner: Character): Fighter | undefined {
  const wanted = owner.stance === 'peace' ? owner.attackers[0] : owner.target;
  const ordered = wanted === undefined ? undefined : attackable(zone, pet, wanted);
  const last = ordered || pet.target === NOBODY ? undefined : attackable(zone, pet, pet.target);
  const prey = ordered ?? (last?.target === pet.id ? last : undefined);
  return prey && within(prey, owner, LEASH) ? prey : undefined;
}

function growWith(pet: Pet, owner: Character): void {
  const { health, power } = petStats(owner);
  pet.level = owner.level;
  pet.maxHealth = health;
  pet.health = Math.min(pet.health, health);
  pet.power = power;
}
