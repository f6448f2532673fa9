import type { JSX } from 'preact';
import { entryOf } from '../../../../src/content/content.ts';
import { STATS } from '../../../../src/content/schema/effects.ts';
import type { Buff, Item } from '../../../../src/content/schema/items.ts';
import { isConsumable } from '../../../../src/rules/bag.ts';
import { sellingPrice } from '../../../../src/rules/prices.ts';
import { signedPercent } from '../../text/formats.ts';
import { TEXT } from '../../text/text.ts';
import type { World } from '../../world/world.ts';
import { GearFacts } from './gear-facts.tsx';

function BuffFacts({ world, buff }: { world: World; buff: Buff }): JSX.Element {
  const { name, seconds, stats, description } = entryOf(world.codex.auras, buff.aura);
  const gains = STATS.flatMap((stat) =>
    stats[stat] ? `${signedPercent(stats[stat] * buff.stacks)} ${TEXT.stats[stat]}` : [],
  );
  return (
    <p>
      {TEXT.item.lasts(name, Math.ceil(seconds / 60))} {gains.join(', ') || description}
    </p>
  );
}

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
      {item.kind === 'buff' && <BuffFacts world={world} buff={item} />}
      {item.level > world.me.value.level && <p class="bad">{TEXT.needsLevel(item.level)}</p>}
      <p class="dim">{TEXT.item.sellsFor(sellingPrice(item))}</p>
      {world.itemNotes.value.has(item.id) && <p class="zen">{world.itemNotes.value.get(item.id)?.()}</p>}
      {hint && <p class="good">{hint}</p>}
    </>
  );
}
