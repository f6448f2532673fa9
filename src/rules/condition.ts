// Changes to a character that are the same in a zone and, while it is offline, in the realm.
import type { Codex } from '../content/content.ts';
import type { AuraKind } from '../content/schema/effects.ts';
import { EMPTY, orEmpty } from '../kernel/empty.ts';
import { type Aura, type Body, type Character, NO_GOAL, NOBODY } from '../protocol/bodies.ts';
import { statFromAuras } from './auras.ts';
import { renewBuild } from './builds.ts';
import { BROKEN, gearScoreOf, MAX_MANA, statsOf } from './gear.ts';

/** Of its health and mana, for someone who comes back to life unaided. */
export const REVIVED_SHARE = 0.5;

export function healthShare(body: Readonly<Body>): number {
  return body.health / body.maxHealth;
}

export function auraOf(body: Readonly<Body>, kind: AuraKind): Aura | undefined {
  for (const aura of body.auras) if (aura.kind === kind) return aura;
  return undefined;
}

export function halt(body: Body): void {
  if (body.goal === NO_GOAL) return;
  body.goal = NO_GOAL;
  body.pace = null;
  if (body.path.length > 0) body.path = [];
}

/** Ends its walk and its attack. */
export function standDown(body: Body): void {
  halt(body);
  body.stance = 'peace';
}

/** Forgets everything that refers to its surroundings. */
export function detach(character: Character): void {
  standDown(character);
  character.target = NOBODY;
  character.task = null;
  character.pose = 'stand';
  character.attackers = EMPTY;
  character.fightingUntil = 0;
}

export function fall(codex: Codex, character: Character, wear: number): void {
  detach(character);
  character.life = 'dead';
  character.health = 0;
  setAuras(codex, character, EMPTY);
  character.corpse = { x: character.x, y: character.y };
  addWear(codex, character, wear);
}

/** Back to life, with this share of health and mana. */
export function rise(character: Character, share: number): void {
  halt(character);
  character.life = 'alive';
  character.corpse = null;
  character.health = Math.ceil(character.maxHealth * share);
  character.mana = Math.ceil(MAX_MANA * share);
}

/** Every change to a walker's auras goes through here, as one of them may change its health or its pace. */
export function setAuras(codex: Codex, body: Body | Character, auras: readonly Aura[]): void {
  const isSturdier = statFromAuras(codex, auras, 'health') !== statFromAuras(codex, body.auras, 'health');
  body.auras = orEmpty(auras);
  body.pace = null;
  if (!isSturdier || !('gear' in body)) return;
  const share = healthShare(body);
  refreshStats(codex, body);
  body.health = Math.ceil(share * body.maxHealth);
}

export function keepAuras(codex: Codex, body: Body | Character, stays: (aura: Aura) => boolean): void {
  if (!body.auras.every(stays)) setAuras(codex, body, body.auras.filter(stays));
}

/** After a change of level, build, gear or wear. */
export function refreshStats(codex: Codex, character: Character): void {
  renewBuild(codex, character);
  const { health, power } = statsOf(codex, character);
  character.maxHealth = health;
  character.health = Math.min(character.health, health);
  character.power = power;
  character.gearScore = gearScoreOf(codex, character.gear);
}

export function addWear(codex: Codex, character: Character, wear: number): void {
  character.wear = Math.min(BROKEN, character.wear + wear);
  if (character.wear === BROKEN) refreshStats(codex, character);
}

/** Of its health: a heal below this, in a fight, is a rescue. */
export const ABOUT_TO_FALL = 0.35;
