// How a bot fights.

import type { Role } from '../../../../content/schema/classes.ts';
import { within } from '../../../../kernel/geometry.ts';
import { ask, askAny } from '../../../../kernel/hooks.ts';
import { between } from '../../../../kernel/random.ts';
import { ticks } from '../../../../kernel/time.ts';
import { healthShare } from '../../../../rules/condition.ts';
import { aimAt } from '../../../zone/movement/walking.ts';
import type { SeenFighter } from '../../../zone/views/bot-context.ts';
import type { Bot } from '../bot.ts';
import { bestOf } from '../goods/belongings.ts';
import type { Play } from './playbook.ts';
import { meetNeed, playbookOf, suits, useOn } from './playbook.ts';
import { doDuty, enemyToFetch, roleOf } from './roles.ts';

const POTION_BELOW = 0.35;
/** Busy with an enemy, it puts up with this much more harm than it would let a friend suffer. */
const GRIT = 0.18;
/** The mana that it keeps back for heals, taunts and wards. */
const RESERVES: Record<Role, { alone: number; grouped: number }> = {
  healer: { alone: 30, grouped: 80 },
  tank: { alone: 0, grouped: 15 },
  damage: { alone: 0, grouped: 0 },
};
/** It saves what strengthens it until its enemy is this near. */
const NEAR_TILES = 10;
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
  if (!self.task && context.tick >= self.readyAt && !(inTeam && doDuty(bot))) useBestAbility(bot, target, true);
  return untilNextMove(bot);
}

/** As `fight`, but without taking a step. */
export function fightInPlace(bot: Bot, target: SeenFighter): number {
  const { context, self } = bot;
  drinkPotionIfNeeded(bot);
  if (!self.task && context.tick >= self.readyAt) useBestAbility(bot, target, false);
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

/** Staying alive comes first. */
function useBestAbility(bot: Bot, target: SeenFighter, mayLeap: boolean): void {
  const { context, self } = bot;
  const book = playbookOf(bot);
  if (book.heal.some((play) => play.targets === 1 && suits(bot, play, self, GRIT) && useOn(bot, play.ability, target)))
    return;
  if (target.kind === 'character' && target.task?.kind === 'cast' && meetNeed(bot, 'interrupt', target)) return;
  const reserve = RESERVES[roleOf(bot, self)][context.team ? 'grouped' : 'alone'];
  for (const play of book.attack) {
    const { ability } = play;
    if ((play.leaps && !mayLeap) || (ability.mana > 0 && self.mana - ability.mana < reserve)) continue;
    if (suits(bot, play, target) && isWorthUsing(bot, play, target) && useOn(bot, ability, target)) return;
  }
}

function isWorthUsing({ context, self }: Bot, { ability, targets }: Play, target: SeenFighter): boolean {
  const { range, radius } = ability;
  if (ability.target !== 'enemy' && ability.target !== 'around') return within(self, aimAt(self, target), NEAR_TILES);
  if (!within(self, aimAt(self, target), ability.target === 'around' ? radius : range)) return false;
  if (radius === 0) return true;
  let caught = 1;
  for (const monster of context.monstersNear(radius + 1, ability.target === 'around' ? self : target)) {
    if (monster === target || monster.life !== 'alive') continue;
    // It would wake those that are not yet fighting its party.
    if (monster.target !== self.id && !context.companion(monster.target)) return false;
    caught++;
  }
  return caught >= targets || target.kind === 'character';
}
