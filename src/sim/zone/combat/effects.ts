// What each kind of effect does, and to whom.
import type { Effect } from '../../../content/schema/effects.ts';
import { clamp, type Point, within } from '../../../kernel/geometry.ts';
import { askAny, notify } from '../../../kernel/hooks.ts';
import { chance } from '../../../kernel/random.ts';
import { ticks } from '../../../kernel/time.ts';
import { lineOfSight } from '../../../nav/sight.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { NEARBY_TILES, PARTY_TILES } from '../../../rules/abilities.ts';
import { holds, isPerSource, stacksOf } from '../../../rules/auras.ts';
import { healthShare, keepAuras, REVIVED_SHARE } from '../../../rules/condition.ts';
import { MAX_MANA } from '../../../rules/gear.ts';
import { summonPet } from '../creatures/pet-keeping.ts';
import { leap } from '../movement/leaps.ts';
import { aimAt } from '../movement/walking.ts';
import type { Fighter } from '../state.ts';
import { teamOf, type Zone } from '../zone.ts';
import { castAura, dispel } from './auras.ts';
import { revive } from './death.ts';
import { type Blow, heal, hit, provoke } from './harm.ts';
import { isDummy, protectionOf, refusalForHelp } from './sides.ts';
import { factorOf } from './stats.ts';
import { taunt } from './threat.ts';

/** What an effect has done that may set off a trigger. */
export type Outcome = Blow | 'heal' | null;

/** Someone who has been interrupted can use no ability for this long. */
const SILENCE = ticks(2);

/** Area damage spares people who are not part of the fight, so that nobody starts a feud by accident. */
export function enemiesAround(zone: Zone, user: Character, centre: Fighter, radius: number): Fighter[] {
  const burst: Point = aimAt(user, centre);
  const near = zone.bodies.fightersNear(burst, radius).filter(({ kind }) => kind !== 'structure');
  const structures = zone.bodies.structures.filter((other) => within(burst, aimAt(burst, other), radius));
  return near.concat(structures).filter((other) => {
    const involved =
      other.kind === 'monster' ||
      other.kind === 'structure' ||
      other.id === user.target ||
      user.attackers.includes(other.id) ||
      askAny(zone.hooks.areAtWar, zone, user, other);
    const exposed = other === centre || (involved && lineOfSight(zone.map, burst, aimAt(burst, other)));
    return exposed && !protectionOf(zone, user, other);
  });
}

/** The user, and the living members of its party whom it may help. */
export function partyAround(zone: Zone, user: Character, radius: number): Character[] {
  const members = teamOf(zone, user.id)?.members.flatMap(({ id }) => zone.bodies.character(id) ?? []) ?? [];
  const isReached = (member: Character): boolean =>
    member !== user &&
    member.life === 'alive' &&
    member.phase === user.phase &&
    within(user, member, radius) &&
    !refusalForHelp(zone, user, member);
  return [user, ...members.filter(isReached)];
}

function recipientsOf(zone: Zone, user: Character, target: Fighter, { to }: Effect): Fighter[] {
  if (to === undefined) return [target];
  if (to === 'self') return [user];
  if (to === 'pet') return [zone.bodies.get(user.pet) ?? []].flat();
  // Nobody can choose where a side effect lands, so it wakes no monster.
  if (to === 'nearby')
    return enemiesAround(zone, user, target, NEARBY_TILES).filter(
      (other) => other !== target && (other.kind !== 'monster' || other.mode === 'chase'),
    );
  const party = partyAround(zone, user, PARTY_TILES);
  return to === 'party' ? party : [party.reduce((a, b) => (healthShare(b) < healthShare(a) ? b : a))];
}

function powerOf(user: Character, { power, perStack }: { power: number; perStack?: string }): number {
  return user.power * power * (perStack === undefined ? 1 : stacksOf(user, perStack, user.id));
}

function interrupt(zone: Zone, user: Character, target: Fighter): void {
  if (target.kind === 'character' && target.task?.kind === 'cast') {
    target.task = null;
    target.readyAt = zone.tick + SILENCE;
  }
  notify(zone.hooks.interrupted, zone, target, user);
}

function affect(zone: Zone, user: Character, target: Fighter, effect: Effect, isFriend: boolean): Outcome {
  switch (effect.type) {
    case 'damage':
      return powerOf(user, effect) > 0 ? hit(zone, user, target, powerOf(user, effect)) : null;
    case 'heal':
      heal(zone, user, target, powerOf(user, effect) * factorOf(zone.content, user, 'healing'));
      return 'heal';
    case 'aura':
      castAura(zone, user, target, effect);
      break;
    case 'consume':
      keepAuras(
        zone.content,
        target,
        ({ id, kind, source }) => id !== effect.aura || (isPerSource(kind) && source !== user.id),
      );
      break;
    case 'mana':
      if (target.kind === 'character') target.mana = clamp(target.mana + effect.amount, 0, MAX_MANA);
      zone.bodies.wake(target);
      break;
    case 'refresh': {
      const readyAt = user.cooldowns[effect.ability] ?? 0;
      if (readyAt > zone.tick)
        user.cooldowns[effect.ability] = effect.seconds ? readyAt - ticks(effect.seconds) : zone.tick;
      break;
    }
    case 'move':
      leap(zone, user, target, effect);
      break;
    case 'interrupt':
      if (!isFriend) interrupt(zone, user, target);
      break;
    case 'dispel':
      dispel(zone, target, isFriend);
      break;
    case 'taunt':
      if (target.kind === 'monster' && !isDummy(zone, target)) taunt(zone, target, user);
      break;
    case 'revive':
      if (target.kind !== 'character' || target.life === 'alive') break;
      revive(zone, target, REVIVED_SHARE);
      notify(zone.hooks.rescued, zone, target, user);
      break;
    case 'call-pet':
      user.hasPet = true;
      summonPet(zone, user);
      break;
    case 'plugin':
      zone.rules.effects.get(effect.effect)?.(zone, user, target, { power: effect.power });
      break;
  }
  return null;
}

/** `heard` is told of each outcome. Conditions ask about `target`, whoever receives the effect. */
export function takeEffect(
  zone: Zone,
  user: Character,
  target: Fighter,
  effect: Effect,
  heard?: (outcome: Outcome, recipient: Fighter) => void,
): void {
  if (!holds(effect.when, user, target)) return;
  if (effect.chance !== undefined && !chance(zone.state.random, effect.chance)) return;
  for (const recipient of recipientsOf(zone, user, target, effect)) {
    // A pet goes with its owner, who may just have fallen.
    if (recipient.kind === 'pet' && !zone.bodies.get(recipient.id)) continue;
    if (recipient.life !== 'alive' && effect.type !== 'revive' && effect.type !== 'refresh') continue;
    const isFriend = recipient === user || !refusalForHelp(zone, user, recipient);
    // A blow may have ended a sparring match.
    if (!isFriend && recipient.life === 'alive' && protectionOf(zone, user, recipient)) continue;
    if (!isFriend && recipient.life === 'alive') provoke(zone, user, recipient);
    const outcome = affect(zone, user, recipient, effect, isFriend);
    if (outcome) heard?.(outcome, recipient);
  }
}
