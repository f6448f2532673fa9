import { isDeepStrictEqual } from 'node:util';
import { entryOf } from '../../content/content.ts';
import type { Point } from '../../kernel/geometry.ts';
import { withinSquare } from '../../kernel/geometry.ts';
import type { SpoilsView } from '../../protocol/views.ts';
import { ObjectIds, OWN_ID } from '../mapping/object-ids.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { SCOPE_TILES } from '../world/scope.ts';
import { moneyOf } from '../world/vitals.ts';

const CANNOT_PICK_UP = 0xff;

/** Each corpse has so many ids: one for its coin, and the rest for its items. */
const PIECES = 16;

/** What a corpse holds for the player is shown lying on its tile. Picking up any of it takes it all. */
export function loot(world: WorldContext): Translator {
  const { itemSlots, send } = world;
  const ground = new ObjectIds(0, OWN_ID - 1);
  /** By corpse: what is shown of it, and under which ids. */
  const lying = new Map<number, { spoils: SpoilsView; ids: number[] }>();

  function drop(spoils: SpoilsView, { x: positionX, y: positionY }: Point, isFreshDrop: boolean): void {
    const at = (piece: number): { id: number; isFreshDrop: boolean; positionX: number; positionY: number } => ({
      id: ground.of(spoils.corpse * PIECES + piece),
      isFreshDrop,
      positionX,
      positionY,
    });
    const coins = spoils.zen > 0 ? [{ ...at(0), amount: spoils.zen }] : [];
    const items = spoils.items
      .slice(0, PIECES - 1)
      .map((item, index) => ({ ...at(index + 1), itemData: itemSlots.dataOf({ item, count: 1 }) }));
    for (const coin of coins) send(S2C.MoneyDropped, coin);
    if (items.length > 0) send(S2C.ItemsDropped, { items });
    lying.set(spoils.corpse, { spoils, ids: [...coins, ...items].map(({ id }) => id) });
  }

  const pickUp = on(C2S.PickupItemRequest, async ({ itemId }) => {
    const piece = ground.entity(itemId);
    const attempt =
      piece === undefined ? null : await world.attempt({ type: 'loot', target: Math.floor(piece / PIECES) });
    if (attempt?.ok) send(S2C.InventoryMoneyUpdate, { money: moneyOf(world) });
    else send(S2C.ItemPickUpRequestFailed, { failReason: CANNOT_PICK_UP });
  });

  return {
    handlers: [pickUp],
    show({ view, events, fresh }) {
      if (fresh) lying.clear();
      const near = view.self.spoils.flatMap((spoils) => {
        const corpse = view.entities.find(({ id }) => id === spoils.corpse);
        return corpse && withinSquare(world.self, corpse, SCOPE_TILES) ? { spoils, corpse } : [];
      });
      for (const [corpse, { spoils, ids }] of lying) {
        if (near.some((now) => isDeepStrictEqual(now.spoils, spoils))) continue;
        send(S2C.ItemDropRemoved, { itemData: ids.map((id) => ({ id })) });
        lying.delete(corpse);
      }
      for (const { spoils, corpse } of near) if (!lying.has(corpse.id)) drop(spoils, corpse, !fresh);
      for (const event of events) {
        if (event.type !== 'LOOT' || event.actor !== world.self.name) continue;
        const names = event.items.map((item) => entryOf(world.content.items, item).name);
        world.notice(`You find ${[`${event.zen} Zen`, ...names].join(', ')}.`);
      }
    },
  };
}
