// What a bot sees to after a fight.

import { entryOf } from '../../../../content/content.ts';
import type { Ability } from '../../../../content/schema/classes.ts';
import { nearest } from '../../../../kernel/geometry.ts';
import { askAny, notify } from '../../../../kernel/hooks.ts';
import { between } from '../../../../kernel/random.ts';
import { ticks } from '../../../../kernel/time.ts';
import { BAG_SLOTS } from '../../../../rules/bag.ts';
import { healthShare } from '../../../../rules/condition.ts';
import { MAX_MANA } from '../../../../rules/gear.ts';
import { TOUCH_RANGE } from '../../../../rules/ranges.ts';
import type { SeenMonster } from '../../../zone/views/bot-context.ts';
import { type Bot, type Concern, concernOf, shun } from '../bot.ts';
import { knownAbilityWith } from '../combat/playbook.ts';
import { FIT, manaWanted } from '../combat/readiness.ts';
import { approach } from '../errands/walking.ts';
import { bestOf, surplusOf, upgradeInBag } from '../goods/belongings.ts';
import { line, remark } from '../social/speech.ts';

/** Once it has sat down, it stays until it has this much. */
const RESTED_HEALTH = 0.88;
const RESTED_MANA = 0.7;
/** Less than this is worth a meal or a spell. */
const WORTH_A_MEAL = 0.7;
const WORTH_A_DRINK = 0.45;
const LOOT_TILES = 16;

function callOfPet(bot: Bot): Ability | undefined {
  const { context, self } = bot;
  const hasLostPet = !self.hasPet && entryOf(context.content.classes, self.class).pet !== null;
  return hasLostPet ? knownAbilityWith(bot, 'call-pet') : undefined;
}

function needForRest(bot: Bot): string | null {
  const { self, settings, pilot } = bot;
  const resting = concernOf(pilot) === 'recover';
  const inside = bot.context.isInside;
  const health = Math.max(settings.recoverBelowHealth, inside ? FIT.health : 0, resting ? RESTED_HEALTH : 0);
  const mana = Math.max(settings.recoverBelowMana, inside ? manaWanted(bot, self) : 0, resting ? RESTED_MANA : 0);
  if (healthShare(self) < health) return 'it is hurt';
  if (self.mana / MAX_MANA < mana) return 'it is out of mana';
  return callOfPet(bot) ? 'its pet has fallen' : null;
}

export const recover: Concern = {
  id: 'recover',
  doing: 'recovering',
  reason(bot) {
    const need = bot.self.stance !== 'peace' && bot.pilot.errand ? null : needForRest(bot);
    return need && !askAny(bot.hooks.skipsRest, bot) ? need : null;
  },
  act(bot) {
    const { context, self, pilot } = bot;
    notify(bot.hooks.resting, bot);
    if (!self.task && !mend(bot) && self.pose !== 'sit') context.send({ type: 'pose', pose: 'sit' });
    const atPeace = context.tick >= self.fightingUntil;
    return (
      (self.task?.kind === 'cast' ? self.task.ends - context.tick : ticks(atPeace ? 2 : 0.5)) +
      between(pilot.random, 1, 5)
    );
  },
};

/** Whether it found something better to do than sit. */
function mend(bot: Bot): boolean {
  const { context, self } = bot;
  const hurt = healthShare(self) < WORTH_A_MEAL;
  const spell = (hurt && knownAbilityWith(bot, 'heal')) || callOfPet(bot);
  if (spell && !context.send({ type: 'ability', ability: spell.id, target: self.id })) return true;
  const meal = (hurt && bestOf(bot, 'food')) || (self.mana / MAX_MANA < WORTH_A_DRINK && bestOf(bot, 'drink'));
  return meal ? !context.send({ type: 'use', item: meal.id }) : false;
}

function corpseToLoot({ context, self, pilot }: Bot): SeenMonster | undefined {
  if (context.tick >= pilot.lootUntil || (self.stance !== 'peace' && pilot.errand)) return undefined;
  const corpses = context.corpsesNear(LOOT_TILES).filter(({ id }) => !pilot.shunned.includes(id));
  return nearest(self, corpses);
}

export const loot: Concern = {
  id: 'loot',
  doing: 'looting',
  reason: (bot) => (corpseToLoot(bot) ? 'its kill holds loot' : null),
  act(bot) {
    const corpse = corpseToLoot(bot);
    if (!corpse) return 1;
    const progress = approach(bot, corpse, TOUCH_RANGE);
    if (typeof progress === 'number') return progress;
    if (bot.context.send({ type: 'loot', target: corpse.id })) shun(bot, corpse.id);
    bot.pilot.unsorted = true;
    return between(bot.pilot.random, 8, 16);
  },
};

/** Puts on better gear, and makes room in a full bag. It takes no time, so it interrupts nothing. */
export function sortBelongings(bot: Bot): void {
  const { context, self, pilot } = bot;
  const upgrade = upgradeInBag(bot);
  if (upgrade && !context.send({ type: 'equip', item: upgrade.id })) {
    remark(bot, line('talk.new-gear', { item: upgrade.name }), upgrade.quality === 'common' ? 0.05 : 0.5);
    return;
  }
  pilot.unsorted = false;
  if (self.bag.length < BAG_SLOTS) return;
  const worthOf = ({ item, count }: { item: string; count: number }): number =>
    count * (context.content.items.get(item)?.price ?? 0);
  const [cheapest] = surplusOf(bot).sort((a, b) => worthOf(a) - worthOf(b));
  if (cheapest) context.send({ type: 'discard', ...cheapest });
}
