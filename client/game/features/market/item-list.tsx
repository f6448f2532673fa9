import type { JSX } from 'preact';
import type { Item } from '../../../../src/content/schema/items.ts';
import { countIn } from '../../../../src/rules/bag.ts';
import { number } from '../../text/formats.ts';
import { ItemSlot } from '../../widgets/items/item-slot.tsx';
import type { World } from '../../world/world.ts';
import { listingsOf } from './listings.ts';
import { MARKET_TEXT } from './text.ts';

const MOST_ROWS = 60;

interface Props {
  world: World;
  items: readonly Item[];
  /** Whether they are the player's own, which show their count and the going price. */
  areCarried: boolean;
  onChoose: (item: string) => void;
}

export function ItemList({ world, items, areCarried, onChoose }: Props): JSX.Element {
  if (items.length === 0)
    return <p class="dim">{areCarried ? MARKET_TEXT.nothingCarried : MARKET_TEXT.nothingFound}</p>;
  const listings = listingsOf(world);
  return (
    <ul class="rows wares">
      {items.slice(0, MOST_ROWS).map((item) => {
        const { offered = 0, wanted = 0, going = null, asks = [] } = listings.get(item.id) ?? {};
        const ask = areCarried ? undefined : asks[0];
        const count = areCarried ? countIn(world.self.value.bag, item.id) : 1;
        return (
          <li key={item.id}>
            <ItemSlot world={world} item={item} count={count} onClick={() => onChoose(item.id)} />
            <button type="button" class="ware" onClick={() => onChoose(item.id)}>
              <span>
                <span class={item.quality}>{item.name}</span>
                <small>{MARKET_TEXT.supply(offered, wanted)}</small>
              </span>
              <span class={ask || areCarried ? 'zen' : 'dim'}>
                {ask ? MARKET_TEXT.from(ask.price) : going && number(going)}
              </span>
            </button>
          </li>
        );
      })}
      {items.length > MOST_ROWS && <li class="dim">{MARKET_TEXT.more(items.length - MOST_ROWS)}</li>}
    </ul>
  );
}
