import type { JSX } from 'preact';
import type { Item } from '../../../../src/content/schema/items.ts';
import { isConsumable } from '../../../../src/rules/bag.ts';
import { sellingPrice } from '../../../../src/rules/prices.ts';
import { TEXT } from '../../text/text.ts';
import type { World } from '../../world/world.ts';
import { GearFacts } from './gear-facts.tsx';

export function ItemTip({ world, item, hint }: { world: World; item: Item; hint?: string }): JSX.Element {
  return (
    <>
      <h3 class={item.quality}>{item.name}</h3>
      <p class="dim">
        {TEXT.item.qualities[item.quality]} ·{' '}
        {item.kind === 'gear' ? TEXT.item.slots[item.slot] : TEXT.item.kinds[item.kind]}
      </p>
      {item.kind === 'gear' && <GearFacts world={world} gear={item} />}
      {isConsumable(item) && <p>{TEXT.item.restores[item.kind](Math.round(item.restores * 100))}</p>}
      {item.level > world.me.value.level && <p class="bad">{TEXT.needsLevel(item.level)}</p>}
      <p class="dim">{TEXT.item.sellsFor(sellingPrice(item))}</p>
      {hint && <p class="good">{hint}</p>}
    </>
  );
}
