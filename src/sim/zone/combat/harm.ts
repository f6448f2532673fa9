import { entryOf } from '../../../content/content.ts';
import { clamp } from '../../../kernel/geometry.ts';
import { ask, askAny, notify } from '../../../kernel/hooks.ts';
import { chance, fraction } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { buildOf } from '../../../rules/builds.ts';
import { ABOUT_TO_FALL, auraOf, keepAuras } from '../../../rules/condition.ts';
import { levelAdvantage } from '../../../rules/levels.ts';
import { alertPet } from '../creatures/pet-keeping.ts';
import type { Fighter, Monster } from '../state.ts';
import type { Zone } from '../zone.ts';
import { creditOf } from './credit.ts';
import { slay } from './death.ts';
import { noteHelp } from './help.ts';
import { areSparring, isDummy, masterOf, protectionOf, protectionUnseen } from './sides.ts';
import { factorOf, statOf } from './stats.ts';
import { foeOf, monstersOn } from './threat.ts';

/** A fight lasts this long after its last blow. */
const FIGHT_LINGERS = ticks(6);
const CRITICAL_CHANCE = 0.1;
const CRITICAL_FACTOR = 1.6;
const MOST_ARMOUR = 0.8;
const PET_THREAT = 4;
const HEALING_THREAT = 0.5;
const HEALING_NOTICED_WITHIN = 12;
const MOST_ATTACKERS = 16;
const FRESH_FOR = ticks(30);
const TIRES_OVER = ticks(60);

export type Blow = 'hit' | 'crit';

/** A blow of about this strength. Null if the target is protected. */
export function hit(zone: Zone, source: Fighter, target: Fighter, strength: number): Blow | null {
  return protectionOf(zone, source, target) ? null : strike(zone, source, target, strength);
}

/** A blow from however far away. Returns whether it was struck. */
export function bombard(zone: Zone, source: Fighter, target: Fighter, strength: number): boolean {
  if (protectionUnseen(zone, source, target)) return false;
  strike(zone, source, target, strength);
  return true;
}

/** Of exactly this strength. */
export function hurt(zone: Zone, source: Fighter, target: Fighter, strength: number): void {
  if (!protectionOf(zone, source, target)) wound(zone, source, target, strength, false);
}

function strike(zone: Zone, source: Fighter, target: Fighter, strength: number): Blow {
  const critical = chance(zone.state.random, CRITICAL_CHANCE + statOf(zone.content, source, 'crit'));
  const luck = (0.85 + 0.3 * fraction(zone.state.random)) * (critical ? CRITICAL_FACTOR : 1);
  wound(zone, source, target, strength * luck, critical);
  return critical ? 'crit' : 'hit';
}

function wound(zone: Zone, source: Fighter, target: Fighter, strength: number, critical: boolean): void {
  const blow = mitigate(zone, source, target, strength * mightOf(zone, source));
  const amount = absorb(zone, source, target, blow);
  const sparring = areSparring(zone, source, target);
  const dealt = Math.min(amount, target.health - (sparring ? 1 : 0));
  zone.cues.push({ type: 'damage', source: source.id, target: target.id, amount: sparring ? dealt : amount, critical });
  if (isDummy(zone, target)) return;
  target.health -= dealt;
  provoke(zone, source, target);
  if (target.kind === 'monster') earnThreat(zone, source, target, dealt);
  if (target.kind === 'character' && source.kind !== 'monster') prolongFeud(zone, target);
  if (target.kind === 'character' && source.kind === 'monster' && source.target === target.id)
    creditOf(source, target).support += Math.min(blow, target.maxHealth);
  if (target.kind === 'character' && dealt > 0) {
    if (target.task?.kind !== 'cast') target.task = null;
    const { attackers } = target;
    if (!attackers.includes(source.id) && attackers.length < MOST_ATTACKERS)
      target.attackers = [...attackers, source.id];
    alertPet(zone, target);
  }
  if (dealt > 0 && !askAny(zone.hooks.isBattleOn, zone)) noteHelp(zone, source, target);
  if (target.health === 0) slay(zone, target, source);
  else if (sparring && target.health === 1 && target.kind === 'character') notify(zone.hooks.beaten, zone, target);
}

/** Puts both in a fight, whether or not any damage was done. */
export function provoke(zone: Zone, source: Fighter, target: Fighter): void {
  if (isDummy(zone, target)) return;
  const master = masterOf(zone, source);
  if (master) notify(zone.hooks.attacking, zone, master);
  source.fightingUntil = zone.tick + FIGHT_LINGERS;
  target.fightingUntil = zone.tick + FIGHT_LINGERS;
  if (target.kind === 'monster') foeOf(zone, target, source);
  if (target.kind === 'character') target.pose = 'stand';
  zone.bodies.wake(target);
}

export function heal(zone: Zone, source: Fighter, target: Fighter, strength: number): void {
  const taken = strength * factorOf(zone.content, target, 'mending') * freshnessOf(zone, target);
  const amount = Math.min(Math.round(taken), target.maxHealth - target.health);
  if (target.life !== 'alive' || amount === 0 || ask(zone.hooks.separation, zone, source, target)) return;
  const wasFalling = target.health < ABOUT_TO_FALL * target.maxHealth;
  target.health += amount;
  zone.cues.push({ type: 'heal', source: source.id, target: target.id, amount });
  if (zone.tick >= target.fightingUntil) return;
  if (wasFalling && source !== target && source.kind === 'character' && target.kind === 'character')
    notify(zone.hooks.rescued, zone, target, source);
  const onlookers = monstersOn(zone, target, HEALING_NOTICED_WITHIN);
  for (const monster of onlookers) {
    if (protectionOf(zone, monster, source)) continue;
    foeOf(zone, monster, source).threat += (amount * HEALING_THREAT) / onlookers.length;
    if (source.kind === 'character' && source !== target)
      creditOf(monster, source).support += amount / onlookers.length;
  }
}

function prolongFeud({ tick }: Zone, character: Character): void {
  if (tick >= character.feudUntil) character.feudSince = tick;
  character.feudUntil = tick + FIGHT_LINGERS;
}

/** In a long fight between characters, healing does less and less, so that two healers cannot go on for ever. */
function freshnessOf({ tick }: Zone, target: Fighter): number {
  if (target.kind !== 'character' || tick >= target.feudUntil) return 1;
  return clamp(1 - (tick - target.feudSince - FRESH_FOR) / TIRES_OVER, 0, 1);
}

function mightOf({ content, bodies }: Zone, source: Fighter): number {
  const owner = source.kind === 'pet' ? bodies.character(source.owner) : undefined;
  return factorOf(content, source, 'damage') * (owner ? factorOf(content, owner, 'pet') : 1);
}

function mitigate(zone: Zone, source: Fighter, target: Fighter, strength: number): number {
  if (target.kind === 'structure')
    return Math.max(1, Math.round(ask(zone.hooks.damageToStructure, zone, target, strength) ?? strength));
  const own = target.kind === 'character' ? entryOf(zone.content.classes, target.class).armour : 0;
  const armour = own + Math.min(statOf(zone.content, target, 'armour'), Math.max(0, MOST_ARMOUR - own));
  let guard = 0;
  for (const { kind, amount } of target.auras) if (kind === 'guard' && amount > guard) guard = amount;
  return Math.max(1, Math.round(strength * levelAdvantage(source.level, target.level) * (1 - armour) * (1 - guard)));
}

/** What gets through all its shields, of which the oldest is used up first. */
function absorb(zone: Zone, source: Fighter, target: Fighter, amount: number): number {
  const shield = auraOf(target, 'shield');
  if (!shield) return amount;
  const absorbed = Math.min(shield.amount, amount);
  shield.amount -= absorbed;
  if (source.kind === 'monster' && shield.source !== target.id)
    creditOf(source, { id: shield.source }).support += absorbed;
  if (shield.amount === 0) keepAuras(zone.content, target, (aura) => aura !== shield);
  return absorbed < amount ? absorb(zone, source, target, amount - absorbed) : 0;
}

function earnThreat(zone: Zone, source: Fighter, monster: Monster, damage: number): void {
  const factor = source.kind === 'character' ? buildOf(zone.content, source).threat : PET_THREAT;
  foeOf(zone, monster, source).threat += damage * factor * factorOf(zone.content, source, 'threat');
  const master = masterOf(zone, source);
  if (!master) return;
  foeOf(zone, monster, master);
  creditOf(monster, master).damage += damage;
}
