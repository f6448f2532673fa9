import type { JSX } from 'preact';
import { entryOf } from '../../../../src/content/content.ts';
import type { Gear, Item } from '../../../../src/content/schema/items.ts';
import { isConsumable } from '../../../../src/rules/bag.ts';
import { gearIn, statsOfGear, suitsClass } from '../../../../src/rules/gear.ts';
import { sellingPrice } from '../../../../src/rules/prices.ts';
import { TEXT } from '../../text/text.ts';
import type { World } from '../../world/world.ts';

function GearFacts({ world: { codex, me, self }, gear }: { world: World; gear: Gear }): JSX.Element {
  const worn = gearIn(codex, self.value.gear, gear.slot);
  const rival = worn && (worn.id === gear.id ? TEXT.item.worn : TEXT.item.comparedWith(worn.name));
  const stats = statsOfGear(gear);
  return (
    <>
      {(['health', 'power'] as const).map((stat) => {
        const gain = stats[stat] - (worn ? statsOfGear(worn)[stat] : 0);
        return (
          stats[stat] > 0 && (
            <p key={stat}>
              +{stats[stat]} {TEXT.item.stats[stat]}{' '}
              {gain !== 0 && <span class={gain > 0 ? 'good' : 'bad'}>({gain > 0 ? `▲ +${gain}` : `▼ ${gain}`})</span>}
            </p>
          )
        );
      })}
      <p class="dim">{rival ?? TEXT.item.slotEmpty}</p>
      {!suitsClass(gear, me.value.class) && (
        <p class="bad">{TEXT.item.onlyFor(gear.classes.map((id) => entryOf(codex.classes, id).name))}</p>
      )}
    </>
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
      {item.level > world.me.value.level && <p class="bad">{TEXT.needsLevel(item.level)}</p>}
      <p class="dim">{TEXT.item.sellsFor(sellingPrice(item))}</p>
      {hint && <p class="good">{hint}</p>}
    </>
  );
}
