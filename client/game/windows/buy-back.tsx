import type { JSX } from 'preact';
import { entryOf } from '../../../src/content/content.ts';
import { sellingPrice } from '../../../src/rules/prices.ts';
import { type CommandSender, MOST_AT_ONCE } from '../actions/command-sender.ts';
import { TEXT } from '../text/text.ts';
import { ItemSlot } from '../widgets/items/item-slot.tsx';
import type { World } from '../world/world.ts';

const LABELS = TEXT.vendor;

/** What the player has lately sold, the latest first. */
export function BuyBack({
  world,
  commands,
  vendor,
}: {
  world: World;
  commands: CommandSender;
  vendor: number;
}): JSX.Element {
  const { sold, zen } = world.self.value;
  if (sold.length === 0) return <p class="dim">{LABELS.nothingSold}</p>;
  return (
    <ul class="rows">
      {sold.toReversed().map((sale) => {
        const item = entryOf(world.codex.items, sale.item);
        const all = Math.min(sale.count, MOST_AT_ONCE);
        const [name, price] = [TEXT.counted(item.name, all), sellingPrice(item) * all];
        const buy = (count: number): void => void commands.send({ type: 'buy-back', vendor, item: item.id, count });
        return (
          <li key={item.id}>
            <ItemSlot world={world} item={item} count={sale.count} hint={LABELS.clickToBuyOne} onClick={() => buy(1)} />
            <span class={item.quality}>{name}</span>
            <button type="button" aria-label={LABELS.buyBack(name)} disabled={price > zen} onClick={() => buy(all)}>
              {TEXT.zen(price)}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
