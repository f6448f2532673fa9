import type { JSX } from 'preact';
import { entryOf } from '../../../../src/content/content.ts';
import type { Stack } from '../../../../src/protocol/goods.ts';
import { MOST_AT_ONCE } from '../../actions/command-sender.ts';
import type { World } from '../../world/world.ts';
import { ItemSlot } from './item-slot.tsx';

interface Props {
  world: World;
  stacks: readonly Stack[];
  /** Shown in its place while there is nothing on it. */
  empty?: string;
  hint?: string;
  /** Gets one piece, or with Shift all of them. Without it, the items can only be looked at. */
  onPick?: (picked: Stack) => void;
}

export function Shelf({ world, stacks, empty, hint, onPick }: Props): JSX.Element | null {
  if (stacks.length === 0) return empty ? <p class="dim">{empty}</p> : null;
  return (
    <div class="shelf">
      {stacks.map(({ item, count }) => (
        <ItemSlot
          key={item}
          world={world}
          item={entryOf(world.codex.items, item)}
          count={count}
          hint={onPick && hint}
          onClick={({ shiftKey }) => onPick?.({ item, count: shiftKey ? Math.min(count, MOST_AT_ONCE) : 1 })}
        />
      ))}
    </div>
  );
}
