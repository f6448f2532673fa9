import { entryOf } from '../../content/content.ts';
import type { Item } from '../../content/schema/items.ts';
import { taxOn } from '../../features/siege/rules/sides.ts';
import { ticks } from '../../kernel/time.ts';
import { sellingPrice, stockOf } from '../../rules/prices.ts';
import { piecesOf } from '../mapping/notices.ts';
import { muItemOf } from '../mapping/numbers.ts';
import { on, type Translator, type WorldContext } from '../session/world-context.ts';
import { C2S, S2C } from '../wire/packets.ts';
import { moneyOf } from '../world/vitals.ts';
import { ItemGrid } from './item-grid.ts';

const SHOP_ROWS = 15;
const MERCHANT_WINDOW = 0;
/** So that a double click confirms nothing. */
const READS_FOR = ticks(1);

function priceOf({ price }: Item, taxPercent: number): number {
  return price + taxOn(price, taxPercent);
}

export function shops(world: WorldContext): Translator {
  const { itemSlots, numbers, send } = world;
  /** The wares are by slot, and `percent` is the tax that they were shown with. */
  let shop: { vendor: number; wares: Map<number, Item>; percent: number } | null = null;

  /** By the terms of each deal: the tick at which the player was told them. */
  const told = new Map<string, number>();

  /** A client works out MU's own prices, whatever the server charges. So each real price is confirmed, once a session. */
  function isConfirmed(terms: string): boolean {
    const { tick } = world.engine;
    const since = told.get(terms);
    if (since !== undefined) return tick - since >= READS_FOR;
    told.set(terms, tick);
    world.notice(`${terms}, whatever the window says. Do it again to agree.`);
    return false;
  }

  function open(vendor: number, stock: readonly Item[]): void {
    const grid = new ItemGrid(SHOP_ROWS);
    const wares = new Map<number, Item>();
    for (const item of stock) {
      const slot = grid.stow(muItemOf(numbers, item).size);
      if (slot !== undefined) wares.set(slot, item);
    }
    const { siege } = world.view;
    const percent = siege && !siege.exempt ? siege.taxes.shop : 0;
    shop = { vendor, wares, percent };
    send(S2C.NpcWindowResponse, { window: MERCHANT_WINDOW });
    send(S2C.StoreItemList, {
      items: [...wares].map(([itemSlot, item]) => ({
        itemSlot,
        itemData: itemSlots.dataOf({ item: item.id, count: 1 }),
      })),
    });
    // The client shows MU's own names and prices.
    world.notice([...wares.values()].map((item) => `${item.name}: ${priceOf(item, percent)} Zen`).join(', '));
  }

  async function buy(slot: number): Promise<void> {
    const ware = shop?.wares.get(slot);
    const order = shop && ware && { vendor: shop.vendor, item: ware.id, count: 1, price: priceOf(ware, shop.percent) };
    const bought =
      order &&
      isConfirmed(`${ware.name} costs ${order.price} Zen`) &&
      (await world.attempt({ type: 'buy', ...order })).ok;
    const inventorySlot = bought ? itemSlots.stow({ item: order.item, count: 1 }) : undefined;
    // One that joins a stack has no slot of its own. The stack's new count follows.
    if (inventorySlot === undefined) send(S2C.NpcItemBuyFailed, {});
    else send(S2C.ItemBought, { inventorySlot, itemData: itemSlots.dataAt(inventorySlot) });
  }

  async function sell(slot: number): Promise<void> {
    const stack = itemSlots.shownAt(slot, world.engine.tick);
    const item = stack && entryOf(world.content.items, stack.item);
    const order = shop && stack && { vendor: shop.vendor, ...stack };
    const isAgreed = order && item && isConfirmed(`${item.name} sells for ${sellingPrice(item)} Zen each`);
    const success = Boolean(isAgreed && (await world.attempt({ type: 'sell', ...order })).ok);
    // The client empties the slot. What it did not show of the stack comes back as a new one.
    if (success) itemSlots.remove(slot);
    // After a plain refusal, the original client would sell nothing more, and could not close its window.
    if (success || world.dialect.isExtended) send(S2C.NpcItemSellResult, { success, money: moneyOf(world) });
    else send(S2C.NpcItemSellAborted, {});
  }

  return {
    handlers: [
      on(C2S.BuyItemFromNpcRequest, ({ itemSlot }) => itemSlots.during(() => buy(itemSlot))),
      on(C2S.SellItemToNpcRequest, ({ itemSlot }) => itemSlots.during(() => sell(itemSlot))),
      on(C2S.CloseNpcRequest, () => {
        shop = null;
      }),
    ],
    show({ fresh }) {
      if (fresh) shop = null;
    },
    talk(entity) {
      if (entity.kind !== 'npc') return false;
      const npc = entryOf(world.content.npcs, entity.npc);
      const [message] = piecesOf(npc.greeting);
      if (npc.vendor) open(entity.id, stockOf(world.content, npc, world.self));
      else send(S2C.ObjectMessage, { objectId: world.objects.of(entity.id), message });
      return true;
    },
  };
}
