// The commands on one's own bag and gear.

import { facingToward, within } from '../../../kernel/geometry.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import { NOBODY } from '../../../protocol/bodies.ts';
import { POTION_COOLDOWN_KEY } from '../../../rules/abilities.ts';
import { changeBag, countIn, hasRoomFor, isConsumable } from '../../../rules/bag.ts';
import { keepAuras, refreshStats } from '../../../rules/condition.ts';
import { suitsClass } from '../../../rules/gear.ts';
import { mintItems, mintZen } from '../../../rules/ledger.ts';
import { TOUCH_RANGE } from '../../../rules/ranges.ts';
import { castAura } from '../combat/auras.ts';
import { EMPTY_CORPSE_LIES } from '../combat/death.ts';
import { heal } from '../combat/harm.ts';
import { MEAL_SECONDS } from '../combat/pulse.ts';
import { type Rule, unableToAct, unableToWork } from '../commands/check.ts';
import { beginTask } from '../commands/tasks.ts';
import { seenBy } from '../movement/sight.ts';
import { reportChange, tell } from '../zone.ts';

const POTION_COOLDOWN = ticks(60);

/** Takes the Zen and whatever fits. The rest stays on the corpse. */
export const loot: Rule<'loot'> = (zone, actor, command) => {
  const corpse = seenBy(zone, actor, command.target);
  const refusal = unableToAct(actor);
  if (refusal || !corpse) return refusal ?? 'no-target';
  const spoils = corpse.kind === 'monster' ? corpse.spoils.find(({ owner }) => owner === actor.id) : undefined;
  if (corpse.kind !== 'monster' || !spoils) return 'no-loot';
  if (!within(actor, corpse, TOUCH_RANGE)) return 'too-far';
  if (spoils.zen === 0 && !spoils.items.some((item) => hasRoomFor(actor.bag, [item]))) return 'bags-full';
  return () => {
    const taken: string[] = [];
    for (const item of spoils.items.splice(0)) {
      const fits = hasRoomFor(actor.bag, [item]);
      if (fits) mintItems(zone.state.ledger, actor, item, 1);
      (fits ? taken : spoils.items).push(item);
    }
    mintZen(zone.state.ledger, actor, spoils.zen, 'loot');
    tell(zone, actor, { type: 'LOOT', actor: actor.name, zen: spoils.zen, items: taken });
    spoils.zen = 0;
    actor.facing = facingToward(actor, corpse);
    if (spoils.items.length === 0) corpse.spoils = corpse.spoils.filter((other) => other !== spoils);
    if (corpse.spoils.length === 0) corpse.dueAt = Math.min(corpse.dueAt, zone.tick + EMPTY_CORPSE_LIES);
    zone.bodies.wake(corpse, corpse.dueAt);
  };
};

export const use: Rule<'use'> = (zone, actor, command) => {
  const item = zone.content.items.get(command.item);
  if (!item) return 'unknown-item';
  if (countIn(actor.bag, item.id) === 0) return 'not-carried';
  if (!isConsumable(item) && item.kind !== 'buff') return 'not-usable';
  if (actor.level < item.level) return 'level-too-low';
  const refusal = item.kind === 'potion' || item.kind === 'buff' ? unableToAct(actor) : unableToWork(zone, actor);
  if (refusal) return refusal;
  if (item.kind === 'potion' && zone.tick < (actor.cooldowns[POTION_COOLDOWN_KEY] ?? 0)) return 'not-ready';
  return () => {
    mintItems(zone.state.ledger, actor, item.id, -1);
    tell(zone, actor, { type: 'USED', actor: actor.name, item: item.id });
    if (item.kind === 'buff') {
      keepAuras(zone.content, actor, ({ id }) => id !== item.aura);
      castAura(zone, actor, actor, item);
      return;
    }
    if (item.kind === 'potion') {
      actor.cooldowns[POTION_COOLDOWN_KEY] = zone.tick + POTION_COOLDOWN;
      heal(zone, actor, actor, actor.maxHealth * item.restores);
      return;
    }
    // The pulse starts afresh, so that a meal gets all of its beats.
    actor.pulseAt = NEVER;
    beginTask(
      zone,
      actor,
      { kind: item.kind === 'food' ? 'eat' : 'drink', subject: item.id, target: NOBODY },
      MEAL_SECONDS,
    );
  };
};

export const equip: Rule<'equip'> = (zone, actor, command) => {
  const item = zone.content.items.get(command.item);
  if (!item) return 'unknown-item';
  if (actor.life !== 'alive') return 'dead';
  const carried = countIn(actor.bag, item.id);
  if (carried === 0) return 'not-carried';
  if (item.kind !== 'gear' || !suitsClass(item, actor.class)) return 'not-wearable';
  if (actor.level < item.level) return 'level-too-low';
  const worn = actor.gear[item.slot];
  if (worn && carried > 1 && !hasRoomFor(actor.bag, [worn])) return 'bags-full';
  return () => {
    changeBag(actor.bag, item.id, -1);
    if (worn) changeBag(actor.bag, worn, 1);
    actor.gear[item.slot] = item.id;
    refreshStats(zone.content, actor);
    reportChange(zone, actor);
    tell(zone, actor, { type: 'EQUIPPED', actor: actor.name, item: item.id });
  };
};

export const unequip: Rule<'unequip'> = (zone, actor, { slot }) => {
  const worn = actor.gear[slot];
  if (actor.life !== 'alive') return 'dead';
  if (!worn) return 'slot-empty';
  if (!hasRoomFor(actor.bag, [worn])) return 'bags-full';
  return () => {
    delete actor.gear[slot];
    changeBag(actor.bag, worn, 1);
    refreshStats(zone.content, actor);
    reportChange(zone, actor);
  };
};

export const discard: Rule<'discard'> = (zone, actor, { item, count }) => {
  if (countIn(actor.bag, item) < count) return 'not-carried';
  return () => {
    mintItems(zone.state.ledger, actor, item, -count);
    tell(zone, actor, { type: 'DISCARDED', actor: actor.name, item, count });
  };
};
