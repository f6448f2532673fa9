// How a bot fights. It reads its abilities' effects, so it can play any class of any pack.

import type { Ability, Effect } from '../../../../content/schema/classes.ts';
import { within } from '../../../../kernel/geometry.ts';
import { ask, askAny } from '../../../../kernel/hooks.ts';
import { between } from '../../../../kernel/random.ts';
import { ticks } from '../../../../kernel/time.ts';
import { abilitiesOf } from '../../../../rules/abilities.ts';
import { auraOf, healthShare } from '../../../../rules/condition.ts';
import { aimAt } from '../../../zone/movement/walking.ts';
import type { SeenFighter } from '../../../zone/views/bot-context.ts';
import type { Bot } from '../bot.ts';
import { bestOf } from '../goods/belongings.ts';
import { doDuty, enemyToFetch, isReady, roleOf } from './roles.ts';

const POTION_BELOW = 0.35;
const HEAL_BELOW = 0.5;
const WARD_BELOW = 0.7;
/** A healer keeps this much mana back: for itself, or for a team. */
const HEALERS_RESERVE = { alone: 30, grouped: 80 };
const LOOTS_FOR = ticks(50);

/** One moment of a fight. Returns the ticks until the next, or null if the target cannot be attacked. */
export function fight(bot: Bot, target: SeenFighter): number | null {
  const { context, self, pilot } = bot;
  if (!askAny(bot.hooks.fightsForSide, bot)) pilot.lootUntil = context.tick + LOOTS_FOR;
  drinkPotionIfNeeded(bot);
  const engaged = self.target === target.id && self.stance === 'pursue';
  const inTeam = context.team !== undefined && ask(bot.hooks.opponentOf, bot) === undefined;
  const loose = inTeam ? enemyToFetch(bot, target) : undefined;
  const fetching = loose && !context.send({ type: 'walk', x: loose.x, y: loose.y });
  if (!fetching && !engaged && context.send({ type: 'attack', target: target.id })) return null;
  if (!self.task && context.tick >= self.readyAt && !(inTeam && doDuty(bot))) useBestAbility(bot, target);
  return untilNextMove(bot);
}

/** As `fight`, but without taking a step. */
export function fightInPlace(bot: Bot, target: SeenFighter): number {
  const { context, self } = bot;
  drinkPotionIfNeeded(bot);
  if (!self.task && context.tick >= self.readyAt) useBestAbility(bot, target);
  return untilNextMove(bot);
}

export function untilNextMove({ context, self, pilot }: Bot): number {
  const busyUntil = Math.max(self.readyAt, self.task?.ends ?? 0);
  return busyUntil > context.tick
    ? busyUntil - context.tick + between(pilot.random, 1, 3)
    : between(pilot.random, 6, 10);
}

export function drinkPotionIfNeeded(bot: Bot): void {
  const isWanted = healthShare(bot.self) < POTION_BELOW && ask(bot.hooks.opponentOf, bot) === undefined;
  const potion = isWanted ? bestOf(bot, 'potion') : undefined;
  if (potion) bot.context.send({ type: 'use', item: potion.id });
}

export function knownAbilityWith({ context, self }: Bot, effect: Effect['type']): Ability | undefined {
  return abilitiesOf(context.content, self.class).find(
    ({ level, effects }) => level <= self.level && effects.some(({ type }) => type === effect),
  );
}

function useBestAbility(bot: Bot, target: SeenFighter): void {
  const { context, self } = bot;
  let best: Ability | undefined;
  let highest = 0;
  for (const ability of abilitiesOf(context.content, self.class)) {
    if (!isReady(bot, ability)) continue;
    const worth = worthOf(bot, ability, target);
    if (worth > highest) {
      best = ability;
      highest = worth;
    }
  }
  if (best) context.send({ type: 'ability', ability: best.id, target: best.target === 'enemy' ? target.id : self.id });
}

/** Staying alive comes first. Among attacks, those with a cooldown are used while they are to be had. */
function worthOf(bot: Bot, ability: Ability, target: SeenFighter): number {
  const { self } = bot;
  if (ability.target !== 'enemy' && ability.target !== 'around') {
    return ability.effects.some((effect) => isNeeded(bot, effect)) ? 100 + ability.mana : 0;
  }
  if (ability.effects.every(({ type }) => type === 'taunt')) return 0;
  if (!within(self, aimAt(self, target), ability.target === 'around' ? ability.radius : ability.range)) return 0;
  if (
    roleOf(bot, self) === 'healer' &&
    self.mana - ability.mana < HEALERS_RESERVE[bot.context.team ? 'grouped' : 'alone']
  )
    return 0;
  if (ability.radius > 0 && wouldWakeOthers(bot, ability, target)) return 0;
  return 1 + Math.min(ability.cooldownSeconds, 60);
}

function isNeeded({ self }: Bot, effect: Effect): boolean {
  if (effect.type === 'heal') return healthShare(self) < HEAL_BELOW;
  return effect.type === 'aura' && healthShare(self) < WARD_BELOW && !auraOf(self, effect.aura);
}

function wouldWakeOthers({ context, self }: Bot, ability: Ability, target: SeenFighter): boolean {
  const caught = context.monstersNear(ability.radius + 1, ability.target === 'around' ? self : target);
  return caught.some(
    (monster) =>
      monster !== target &&
      monster.life === 'alive' &&
      monster.target !== self.id &&
      !context.companion(monster.target),
  );
}
