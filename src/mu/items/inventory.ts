import { entryOf } from '../../content/content.ts';
import { durabilityOf } from '../mapping/numbers.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { moving } from './moving.ts';

export function listBag({ itemSlots, send }: WorldContext): void {
  send(S2C.CharacterInventory, {
    items: itemSlots.slots.map((itemSlot) => ({ itemSlot, itemData: itemSlots.dataAt(itemSlot) })),
  });
}

export function inventory(world: WorldContext): Translator {
  const { itemSlots, send } = world;
  const list = (): void => listBag(world);

  // The player expects it to lie on the ground, where it could be picked up again.
  const dropping = on(C2S.DropItemRequest, ({ itemSlot }) => {
    send(S2C.ItemDropResponse, { success: false, inventorySlot: itemSlot });
    const stack = itemSlots.shownAt(itemSlot, world.engine.tick);
    const hint = stack ? ` To destroy it, type /discard ${stack.item} ${stack.count}` : '';
    world.notice(`Nothing can be put on the ground here.${hint}`);
  });
  const consuming = on(C2S.ConsumeItemRequest, async ({ itemSlot }) => {
    const item = itemSlots.shownAt(itemSlot, world.engine.tick)?.item;
    const attempt = item === undefined ? null : await world.attempt({ type: 'use', item });
    if (!attempt?.ok) send(S2C.ItemConsumptionFailed, { health: world.self.health });
  });

  return {
    handlers: [on(C2S.InventoryRequest, list), moving(world), dropping, consuming],
    show({ view }, before) {
      const { removed, recounted, added } = itemSlots.update(view.self, world.engine.tick);
      if (!before) return list();
      for (const inventorySlot of removed) send(S2C.ItemRemoved, { inventorySlot });
      for (const inventorySlot of recounted) {
        const stack = itemSlots.at(inventorySlot);
        const durability = stack && durabilityOf(entryOf(world.content.items, stack.item), stack.count);
        send(S2C.ItemDurabilityChanged, { inventorySlot, durability, byConsumption: true });
      }
      for (const inventorySlot of added)
        send(S2C.ItemAddedToInventory, { inventorySlot, itemData: itemSlots.dataAt(inventorySlot) });
    },
  };
}
