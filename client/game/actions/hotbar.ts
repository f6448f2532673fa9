import { entryOf } from '../../../src/content/content.ts';
import type { Ability } from '../../../src/content/schema/classes.ts';
import { ticks } from '../../../src/kernel/time.ts';
import { POTION_COOLDOWN_KEY, SHARED_COOLDOWN } from '../../../src/rules/abilities.ts';
import { type Consumable, isConsumable } from '../../../src/rules/bag.ts';
import { abilitiesOf } from '../../../src/rules/builds.ts';
import { builderOf, ownBuildOf, ownFactorOf } from '../world/own-build.ts';
import type { World } from '../world/world.ts';

export type HotbarSlot =
  { kind: 'ability'; ability: Ability } | { kind: Consumable['kind']; item: Consumable | null; count: number };

/** So many abilities come before the supplies, whose keys thus never change. */
const LEADING = 5;

function suppliesOf({ codex, me, self }: World): HotbarSlot[] {
  const usable = self.value.bag
    .flatMap(({ item: id, count }) => {
      const item = entryOf(codex.items, id);
      return isConsumable(item) && item.level <= me.value.level ? [{ item, count }] : [];
    })
    .sort((a, b) => b.item.restores - a.item.restores);
  return (['potion', 'food', 'drink'] as const).map((kind) => ({
    kind,
    ...(usable.find(({ item }) => item.kind === kind) ?? { item: null, count: 0 }),
  }));
}

/**
 * Five abilities, learned or not, then the strongest potion, food and drink that the character can use, and then its
 * other abilities as they are learned. The five are the first in the pack, so that one added later moves none of them.
 */
export function hotbarOf(world: World): HotbarSlot[] {
  const all = abilitiesOf(world.codex, builderOf(world));
  const learned = ownBuildOf(world).abilities;
  const first = [...world.codex.abilities.values()].filter((ability) => all.includes(ability)).slice(0, LEADING);
  const leading = all
    .filter((ability) => first.includes(ability))
    .map((ability) => learned.find(({ id }) => id === ability.id) ?? ability);
  const slotOf = (ability: Ability): HotbarSlot => ({ kind: 'ability', ability });
  return [
    ...leading.map(slotOf),
    ...suppliesOf(world),
    ...learned.filter((ability) => !leading.includes(ability)).map(slotOf),
  ];
}

/** How many ticks a slot must still wait, and what share of its whole wait that is. */
export function waitOf(world: World, slot: HotbarSlot): { left: number; share: number } {
  const [{ cooldowns, readyAt }, tick] = [world.self.value, world.tick.value];
  if (slot.kind !== 'ability') {
    const left = slot.kind === 'potion' ? Math.max(0, (cooldowns[POTION_COOLDOWN_KEY] ?? 0) - tick) : 0;
    return { left, share: Math.sign(left) };
  }
  const own = (cooldowns[slot.ability.id] ?? 0) - tick;
  const left = Math.max(0, own, readyAt - tick);
  if (left === 0) return { left, share: 0 };
  const whole =
    own === left ? ticks(slot.ability.cooldownSeconds) : Math.ceil(SHARED_COOLDOWN / ownFactorOf(world, 'haste'));
  return { left, share: Math.min(1, left / whole) };
}
