import type { JSX } from 'preact';
import type { Item } from '../../../../src/content/schema/items.ts';
import { isUpgrade } from '../../../../src/rules/gear.ts';
import { TEXT } from '../../text/text.ts';
import type { World } from '../../world/world.ts';
import { Icon } from '../icon.tsx';
import { useTip } from '../tooltip.tsx';
import { ItemTip } from './item-tip.tsx';

interface Props {
  world: World;
  item: Item;
  count?: number;
  /** What a click does. */
  hint?: string;
  onClick?: (event: MouseEvent) => void;
}

export function ItemSlot({ world, item, count = 1, hint, onClick }: Props): JSX.Element {
  const tip = useTip(() => <ItemTip world={world} item={item} hint={hint} />);
  const better = isUpgrade(world.codex, { ...world.me.value, gear: world.self.value.gear }, item);
  const name = TEXT.counted(item.name, count);
  return (
    <button
      type="button"
      class={`slot ${item.quality} ${better ? 'upgrade' : ''}`}
      aria-label={better ? TEXT.item.better(name) : name}
      onClick={onClick}
      {...tip}
    >
      <Icon name={item.icon} />
      {count > 1 && <span class="count">{count}</span>}
    </button>
  );
}
