import { notify } from '../../../kernel/hooks.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import { type Character, NO_GOAL, NOBODY } from '../../../protocol/bodies.ts';
import { buildOf } from '../../../rules/builds.ts';
import { standDown } from '../../../rules/condition.ts';
import { swing } from '../combat/attack.ts';
import { keepPulse } from '../combat/pulse.ts';
import { attackable } from '../combat/sides.ts';
import { alertPet } from '../creatures/pet-keeping.ts';
import { carry } from '../movement/rides.ts';
import { advance, canStrike, closeIn } from '../movement/walking.ts';
import type { Zone } from '../zone.ts';
import { leaveIfFree } from './logout.ts';

const LOOKS_AT_TARGET_EVERY = ticks(0.5);
const LOCKED_LOOKS_EVERY = ticks(1);

/** Moves on whatever the character is in the middle of. */
export function attendCharacter(zone: Zone, character: Character): void {
  if (character.leavesAt !== NEVER && leaveIfFree(zone, character)) return;
  keepPulse(zone, character);
  notify(zone.hooks.attended, zone, character);
  if (isBusy(zone, character)) character.activeAt = zone.tick;
  if (character.ride) {
    carry(zone, character, character.ride);
    return;
  }
  const { task } = character;
  if (task && zone.tick < task.ends) {
    zone.bodies.wake(character, task.ends);
    return;
  }
  if (task) {
    character.task = null;
    zone.rules.tasks[task.kind]?.(zone, character, task);
    // It may have gone home.
    if (!zone.bodies.get(character.id)) return;
    keepPulse(zone, character);
  }
  if (character.stance !== 'peace') fight(zone, character);
  if (character.goal === NO_GOAL) return;
  if (!advance(zone, character)) standDown(character);
  if (character.pet !== NOBODY && zone.bodies.get(character.pet)?.goal === NO_GOAL) alertPet(zone, character);
}

function isBusy(zone: Zone, { goal, task, ride, fightingUntil }: Character): boolean {
  return goal !== NO_GOAL || task !== null || ride !== null || zone.tick < fightingUntil;
}

function fight(zone: Zone, character: Character): void {
  const target = attackable(zone, character, character.target);
  if (!target) {
    if (character.stance === 'pursue') standDown(character);
    character.stance = 'peace';
    return;
  }
  const weapon = buildOf(zone.content, character).attack;
  const reaches = character.stance === 'pursue' ? closeIn : canStrike;
  const isInReach = reaches(zone, character, target, weapon.range);
  if (isInReach) {
    character.activeAt = zone.tick;
    swing(zone, character, target, weapon);
  }
  // A monster that fights it stays in reach, so it needs fewer looks.
  const isLocked = isInReach && target.kind === 'monster' && target.target === character.id;
  zone.bodies.wake(character, zone.tick + (isLocked ? LOCKED_LOOKS_EVERY : LOOKS_AT_TARGET_EVERY));
}
