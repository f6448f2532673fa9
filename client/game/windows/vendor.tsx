import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { entryOf } from '../../../src/content/content.ts';
import type { Npc } from '../../../src/content/schema/creatures.ts';
import type { SiegeView, Tax } from '../../../src/features/siege/protocol.ts';
import { isOneTooMany, repairPrice, sellingPrice, stockOf } from '../../../src/rules/prices.ts';
import { MOST_AT_ONCE, type Orders } from '../actions/command-sender.ts';
import type { Windows } from './windows.ts';
import { SIEGE_TEXT } from '../features/siege/text/text.ts';
import { TEXT } from '../text/text.ts';
import { Window } from '../widgets/window.tsx';
import { rateFor, withTax } from '../features/siege/castle/permissions.ts';
import type { World } from '../world/world.ts';
import { BountyBoard } from '../features/bounties/board.tsx';
import { BuyBack } from './buy-back.tsx';
import { ItemSlot } from '../widgets/items/item-slot.tsx';

interface Host {
  id: number;
  npc: Npc;
}

const HANDFUL = 5;

/** Whoever the player is speaking to. */
export function hostOf(world: World, windows: Windows): Host | null {
  const entity = windows.npc.value === null ? undefined : world.entities.get(windows.npc.value);
  return entity?.kind === 'npc' ? { id: entity.id, npc: entryOf(world.codex.npcs, entity.npc) } : null;
}

function TaxNote({ siege, tax }: { siege: SiegeView | null; tax: Tax }): JSX.Element | null {
  const percent = rateFor(siege, tax);
  if (!siege?.owner || percent === 0) return null;
  return <small>{SIEGE_TEXT.castle.taxed(SIEGE_TEXT.castle.taxes[tax], percent, siege.owner)}</small>;
}

function Counter({
  world,
  orders,
  host: { id: vendor, npc },
  isDiscarding,
}: {
  world: World;
  orders: Orders;
  host: Host;
  isDiscarding: boolean;
}): JSX.Element {
  const [buyingBack, setBuyingBack] = useState(false);
  const { zen, bag, wear, sold } = world.self.value;
  const me = world.me.value;
  const junk = bag
    .map(({ item, count }) => ({ item: entryOf(world.codex.items, item), count: Math.min(count, MOST_AT_ONCE) }))
    .filter(({ item }) => item.kind === 'junk');
  const sellJunk = async (): Promise<void> => {
    for (const { item, count } of junk) await orders.give({ type: 'sell', vendor, item: item.id, count });
  };
  const siege = world.siege.value;
  const repair = withTax(siege, 'repairs', repairPrice({ level: me.level, wear }));
  return (
    <>
      {(buyingBack || sold.length > 0) && (
        <p class="options">
          <button type="button" aria-pressed={!buyingBack} onClick={() => setBuyingBack(false)}>
            {TEXT.vendor.wares}
          </button>
          <button type="button" aria-pressed={buyingBack} onClick={() => setBuyingBack(true)}>
            {TEXT.vendor.sales(sold.length)}
          </button>
        </p>
      )}
      {buyingBack ? (
        <BuyBack world={world} orders={orders} vendor={vendor} />
      ) : (
        <ul class="rows">
          {stockOf(world.codex, npc, me).map((item) => {
            const price = withTax(siege, 'shop', item.price);
            const byHandful = !isOneTooMany([], item, HANDFUL);
            const buy = ({ shiftKey }: MouseEvent): void => {
              const count = shiftKey && byHandful ? HANDFUL : 1;
              void orders.give({ type: 'buy', vendor, item: item.id, count, price: price * count });
            };
            return (
              <li key={item.id}>
                <ItemSlot
                  world={world}
                  item={item}
                  hint={byHandful ? TEXT.vendor.clickToBuy : TEXT.vendor.clickToBuyOne}
                  onClick={buy}
                />
                <span class={item.quality}>{item.name}</span>
                <button type="button" aria-label={TEXT.vendor.buy(item.name)} disabled={price > zen} onClick={buy}>
                  {TEXT.zen(price)}
                </button>
              </li>
            );
          })}
        </ul>
      )}
      <p class="spread">
        <button type="button" disabled={junk.length === 0} onClick={sellJunk}>
          {TEXT.vendor.sellJunk(junk.reduce((sum, { item, count }) => sum + sellingPrice(item) * count, 0))}
        </button>
        {npc.vendor?.repairs && (
          <button
            type="button"
            disabled={repair === 0 || repair > zen}
            onClick={() => void orders.give({ type: 'repair', vendor, price: repair })}
          >
            {TEXT.vendor.repair(repair)}
          </button>
        )}
      </p>
      <TaxNote siege={siege} tax="shop" />
      {npc.vendor?.repairs && <TaxNote siege={siege} tax="repairs" />}
      <p class="dim">{isDiscarding ? TEXT.vendor.discarding : TEXT.vendor.hint}</p>
    </>
  );
}

export function Vendor({
  world,
  windows,
  orders,
}: {
  world: World;
  windows: Windows;
  orders: Orders;
}): JSX.Element | null {
  const host = hostOf(world, windows);
  if (!host) return null;
  return (
    <Window title={host.npc.name} class="vendor" onClose={() => windows.endVisit()}>
      <q>{host.npc.greeting}</q>
      {host.npc.vendor && (
        <Counter key={host.id} world={world} orders={orders} host={host} isDiscarding={windows.discarding.value} />
      )}
      {host.npc.board && <BountyBoard world={world} orders={orders} />}
    </Window>
  );
}
