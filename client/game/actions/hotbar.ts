import { type Codex, entryOf } from '../../../src/content/content.ts';
import type { Ability } from '../../../src/content/schema/classes.ts';
import { ticks } from '../../../src/kernel/time.ts';
import type { Stack } from '../../../src/protocol/goods.ts';
import type { SelfView } from '../../../src/protocol/views.ts';
import { POTION_COOLDOWN_KEY, SHARED_COOLDOWN } from '../../../src/rules/abilities.ts';
import { type Consumable, isConsumable } from '../../../src/rules/bag.ts';
import { abilitiesOf } from '../../../src/rules/builds.ts';
import type { Wearer } from '../../../src/rules/gear.ts';

export type HotbarSlot =
  { kind: 'ability'; ability: Ability } | { kind: Consumable['kind']; item: Consumable | null; count: number };

/** The class's abilities, and then the strongest potion, food and drink that the character can use. */
export function hotbarOf(codex: Codex, user: Wearer, bag: readonly Stack[]): HotbarSlot[] {
  const usable = bag
    .flatMap(({ item: id, count }) => {
      const item = entryOf(codex.items, id);
      return isConsumable(item) && item.level <= user.level ? [{ item, count }] : [];
    })
    .sort((a, b) => b.item.restores - a.item.restores);
  const supplies = (['potion', 'food', 'drink'] as const).map((kind) => ({
    kind,
    ...(usable.find(({ item }) => item.kind === kind) ?? { item: null, count: 0 }),
  }));
  return [...abilitiesOf(codex, user).map((ability) => ({ kind: 'ability' as const, ability })), ...supplies];
}

/** How many ticks a slot must still wait, and what share of its whole wait that is. */
export function waitOf(
  slot: HotbarSlot,
  self: Pick<SelfView, 'cooldowns' | 'readyAt'>,
  tick: number,
): { left: number; share: number } {
  if (slot.kind !== 'ability') {
    const left = slot.kind === 'potion' ? Math.max(0, (self.cooldowns[POTION_COOLDOWN_KEY] ?? 0) - tick) : 0;
    return { left, share: Math.sign(left) };
  }
  const own = (self.cooldowns[slot.ability.id] ?? 0) - tick;
  const left = Math.max(0, own, self.readyAt - tick);
  const whole = own === left ? ticks(slot.ability.cooldownSeconds) : SHARED_COOLDOWN;
  return { left, share: left === 0 ? 0 : Math.min(1, left / whole) };
}
