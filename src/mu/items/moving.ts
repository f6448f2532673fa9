// Dragging an item from one slot to another.

import type { Stack } from '../../protocol/goods.ts';
import type { PacketHandler } from '../server/connection.ts';
import { on } from '../server/connection.ts';
import type { WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import type { Container } from './container.ts';
import { STORAGE } from './container.ts';
import { FIRST_BAG_SLOT } from './item-slots.ts';

interface Move {
  fromStorage: number;
  fromSlot: number;
  toStorage: number;
  toSlot: number;
}

/** Each gives the slot in which the item ends up, or null if it stays. */
type Moved = Promise<number | null>;

async function wearOrStow(world: WorldContext, stack: Stack, from: number, to: number): Moved {
  const { itemSlots } = world;
  const place = itemSlots.placeOf(stack.item);
  if (to >= FIRST_BAG_SLOT) {
    if (!itemSlots.fits(stack, to, from)) return null;
    return from >= FIRST_BAG_SLOT || (place && (await world.attempt({ type: 'unequip', slot: place.slot })).ok)
      ? to
      : null;
  }
  if (!place || from < FIRST_BAG_SLOT || itemSlots.at(place.at)) return null;
  return (await world.attempt({ type: 'equip', item: stack.item })).ok ? place.at : null;
}

async function moveOwn(world: WorldContext, { fromSlot, toSlot }: Move): Moved {
  const { itemSlots } = world;
  const stack = itemSlots.at(fromSlot);
  const slot = stack ? await wearOrStow(world, stack, fromSlot, toSlot) : null;
  if (!stack || slot === null) return null;
  itemSlots.remove(fromSlot);
  itemSlots.put(slot, stack);
  return slot;
}

async function moveWith(
  world: WorldContext,
  container: Container,
  { fromStorage, fromSlot, toStorage, toSlot }: Move,
): Moved {
  const { itemSlots } = world;
  const { slots } = container;
  if (fromStorage === STORAGE.bag) {
    const stack = itemSlots.shownAt(fromSlot, world.engine.tick);
    if (!stack || !slots.fits(stack, toSlot, null) || !(await container.putIn(stack))) return null;
    // What the client did not show of the stack comes back as a new one.
    itemSlots.remove(fromSlot);
    slots.stacks.set(toSlot, stack);
    return toSlot;
  }
  const stack = slots.stacks.get(fromSlot);
  if (!stack) return null;
  const isOut = toStorage === STORAGE.bag;
  const isDone = isOut
    ? itemSlots.fits(stack, toSlot, null) && (await container.takeOut(stack))
    : slots.fits(stack, toSlot, fromSlot);
  if (!isDone) return null;
  slots.stacks.delete(fromSlot);
  if (isOut) itemSlots.put(toSlot, stack);
  else slots.stacks.set(toSlot, stack);
  return toSlot;
}

export function moving(world: WorldContext): PacketHandler {
  const { itemSlots, send } = world;
  return on(world.dialect.layoutOf(C2S.ItemMoveRequest), (move) =>
    itemSlots.during(async () => {
      const { container } = world;
      const others = [move.fromStorage, move.toStorage].filter((storage) => storage !== STORAGE.bag);
      const dataAt = (storage: number, slot: number): Buffer =>
        storage === STORAGE.bag ? itemSlots.dataAt(slot) : itemSlots.dataOf(container?.slots.stacks.get(slot));
      const isOpen = container && others.every((storage) => storage === container.storage);
      const targetSlot =
        others.length === 0 ? await moveOwn(world, move) : isOpen ? await moveWith(world, container, move) : null;
      if (targetSlot === null) send(S2C.ItemMoveRequestFailed, { itemData: dataAt(move.fromStorage, move.fromSlot) });
      else
        send(S2C.ItemMoved, {
          targetStorageType: move.toStorage,
          targetSlot,
          itemData: dataAt(move.toStorage, targetSlot),
        });
    }),
  );
}
