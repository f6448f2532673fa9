import type { JSX } from 'preact';
import { entryOf } from '../../../../src/content/content.ts';
import { MOST_ORDERS, ORDER_DAYS } from '../../../../src/features/market/protocol.ts';
import { expiryOf } from '../../../../src/features/market/rules.ts';
import type { Game } from '../../game.ts';
import { countdown } from '../../text/formats.ts';
import { ItemSlot } from '../../widgets/items/item-slot.tsx';
import { standsAtMarket } from '../../widgets/market-square.tsx';
import { MARKET_TEXT } from './text.ts';

export function OwnOrders({
  game: { world, commands },
  onChoose,
}: {
  game: Game;
  onChoose: (item: string) => void;
}): JSX.Element {
  const orders = world.board('orders') ?? [];
  return (
    <>
      <p class="dim">{MARKET_TEXT.orders(orders.length, MOST_ORDERS, ORDER_DAYS)}</p>
      <ul class="rows">
        {orders.map((order) => {
          const item = entryOf(world.codex.items, order.item);
          return (
            <li key={order.id}>
              <ItemSlot world={world} item={item} count={order.count} onClick={() => onChoose(item.id)} />
              <span>
                <span class={item.quality}>{item.name}</span>
                <small>
                  {MARKET_TEXT.order[order.side]} {MARKET_TEXT.level(order.count, order.price)},{' '}
                  {MARKET_TEXT.endsIn(countdown(expiryOf(order) - world.clock.value))}
                </small>
              </span>
              <button
                type="button"
                disabled={!standsAtMarket(world)}
                onClick={() => void commands.send({ type: 'market-cancel', order: order.id })}
              >
                {MARKET_TEXT.cancel}
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
