// What happens to a body once a second: auras work and wear off, and wounds close.
import { entryOf } from '../../../content/content.ts';
import { orEmpty } from '../../../kernel/empty.ts';
import { notify } from '../../../kernel/hooks.ts';
import { NEVER, TICKS_PER_SECOND } from '../../../kernel/time.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { isConsumable } from '../../../rules/bag.ts';
import { keepAuras } from '../../../rules/condition.ts';
import { MAX_MANA } from '../../../rules/gear.ts';
import type { Fighter } from '../state.ts';
import type { Zone } from '../zone.ts';
import { heal, hurt } from './harm.ts';
import { attackable, refusalForHelp } from './sides.ts';
import { factorOf } from './stats.ts';

export const MEAL_SECONDS = 10;
const HEALTH_SHARE_AT_PEACE = 0.012;
const MANA_IN_A_FIGHT = 2;
const MANA_AT_PEACE = 3;
/** Sitting or lying multiplies recovery at peace. */
const RESTING_FACTOR = 2;

/** Pulses if one is due, and has the body woken for the next if it needs one. */
export function keepPulse(zone: Zone, body: Fighter): void {
  if (body.pulseAt !== NEVER && zone.tick >= body.pulseAt) {
    body.pulseAt = NEVER;
    if (body.auras.length > 0) workAuras(zone, body);
    if (body.life === 'alive') recover(zone, body);
  }
  const nextSecond = zone.tick + TICKS_PER_SECOND;
  if (body.life === 'alive' && (body.pulseAt === NEVER || body.pulseAt > nextSecond)) {
    if (isRecovering(body)) body.pulseAt = nextSecond;
    else if (body.pulseAt === NEVER && body.auras.length > 0) body.pulseAt = nextPulseOfAuras(body, nextSecond);
  }
  if (body.pulseAt !== NEVER) zone.bodies.wake(body, body.pulseAt);
}

/** A monster heals only by going home, and a structure by being repaired. */
function healsByItself({ kind }: Fighter): boolean {
  return kind === 'character' || kind === 'pet';
}

/** A boon does nothing by the second, so a body that has only boons is left alone until the first of them ends. */
function nextPulseOfAuras({ auras }: Fighter, nextSecond: number): number {
  let first = Number.POSITIVE_INFINITY;
  for (const { kind, until } of auras) first = Math.min(first, kind === 'boon' ? until : nextSecond);
  return Math.max(first, nextSecond);
}

function isRecovering(body: Fighter): boolean {
  if (!healsByItself(body)) return false;
  return (
    body.health < body.maxHealth || (body.kind === 'character' && (body.mana < MAX_MANA || body.attackers.length > 0))
  );
}

function workAuras(zone: Zone, body: Fighter): void {
  for (const aura of body.auras) {
    if (aura.kind !== 'burn' && aura.kind !== 'renew') continue;
    const [source, amount] = [zone.bodies.get(aura.source), aura.amount * (aura.stacks ?? 1)];
    if (aura.kind === 'burn' && source) hurt(zone, source, body, amount);
    if (aura.kind === 'renew' && !(source && refusalForHelp(zone, source, body)))
      heal(zone, source ?? body, body, amount);
  }
  keepAuras(zone.content, body, ({ until }) => until > zone.tick);
}

function recover(zone: Zone, body: Fighter): void {
  if (!healsByItself(body)) return;
  const fighting = zone.tick < body.fightingUntil;
  const rest = body.kind === 'character' && (body.pose === 'sit' || body.pose === 'sleep') ? RESTING_FACTOR : 1;
  let healthShare = fighting ? 0 : HEALTH_SHARE_AT_PEACE * rest;
  if (body.kind === 'character') {
    notify(zone.hooks.recovering, body);
    const meal = mealShare(zone, body);
    if (body.task?.kind === 'eat') healthShare += meal;
    const drunk = body.task?.kind === 'drink' ? Math.round(meal * MAX_MANA) : 0;
    if (body.mana < MAX_MANA) {
      const regained = (fighting ? MANA_IN_A_FIGHT : MANA_AT_PEACE * rest) * factorOf(zone.content, body, 'mana');
      body.mana = Math.min(MAX_MANA, body.mana + drunk + wholePoints(regained, zone.tick));
    }
    if (body.attackers.length > 0)
      body.attackers = orEmpty(body.attackers.filter((id) => fighting && attackable(zone, body, id)));
  }
  body.health = Math.min(body.maxHealth, body.health + Math.ceil(body.maxHealth * healthShare));
}

/** Mana is whole, so a fraction of a point a second is paid in that share of the seconds. */
function wholePoints(perSecond: number, tick: number): number {
  const second = Math.floor(tick / TICKS_PER_SECOND);
  return Math.floor(perSecond * (second + 1)) - Math.floor(perSecond * second);
}

function mealShare(zone: Zone, { task }: Character): number {
  if (task?.kind !== 'eat' && task?.kind !== 'drink') return 0;
  const item = entryOf(zone.content.items, task.subject);
  return isConsumable(item) ? item.restores / MEAL_SECONDS : 0;
}
