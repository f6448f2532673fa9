import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { FIRST_BAG_SLOT } from './item-slots.ts';

const OWN_STORAGE = 0;

/** Gives the slot in which it ends up, or null if it stays. */
async function move(world: WorldContext, from: number, to: number): Promise<number | null> {
  const { itemSlots } = world;
  const item = itemSlots.at(from)?.item;
  const place = item === undefined ? null : itemSlots.placeOf(item);
  if (to >= FIRST_BAG_SLOT) {
    if (!itemSlots.fits(from, to)) return null;
    return from >= FIRST_BAG_SLOT || (place && (await world.attempt({ type: 'unequip', slot: place.slot })).ok)
      ? to
      : null;
  }
  if (item === undefined || !place || from < FIRST_BAG_SLOT || itemSlots.at(place.at)) return null;
  return (await world.attempt({ type: 'equip', item })).ok ? place.at : null;
}

export function inventory(world: WorldContext): Translator {
  const { itemSlots, send } = world;
  const list = (): void =>
    send(S2C.CharacterInventory, {
      items: itemSlots.slots.map((itemSlot) => ({ itemSlot, itemData: itemSlots.dataAt(itemSlot) })),
    });

  const moving = on(C2S.ItemMoveRequest, ({ fromStorage, fromSlot, toStorage, toSlot }) =>
    itemSlots.during(async () => {
      const isOwn = fromStorage === OWN_STORAGE && toStorage === OWN_STORAGE;
      const targetSlot = isOwn ? await move(world, fromSlot, toSlot) : null;
      if (targetSlot === null) return send(S2C.ItemMoveRequestFailed, { itemData: itemSlots.dataAt(fromSlot) });
      itemSlots.move(fromSlot, targetSlot);
      send(S2C.ItemMoved, { targetSlot, itemData: itemSlots.dataAt(targetSlot) });
    }),
  );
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
    handlers: [on(C2S.InventoryRequest, list), moving, dropping, consuming],
    show({ view }, before) {
      const { removed, recounted, added } = itemSlots.update(view.self, world.engine.tick);
      if (!before) return list();
      for (const inventorySlot of removed) send(S2C.ItemRemoved, { inventorySlot });
      for (const inventorySlot of recounted) {
        const [, , durability] = itemSlots.dataAt(inventorySlot);
        send(S2C.ItemDurabilityChanged, { inventorySlot, durability, byConsumption: true });
      }
      for (const inventorySlot of added)
        send(S2C.ItemAddedToInventory, { inventorySlot, itemData: itemSlots.dataAt(inventorySlot) });
    },
  };
}
