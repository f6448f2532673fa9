import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { itemsOfBosses } from '../../../../src/features/loot/rules.ts';
import { gearScoreOf, suitsClass } from '../../../../src/rules/gear.ts';
import { ItemSlot } from '../../widgets/items/item-slot.tsx';
import type { World } from '../../world/world.ts';
import type { Listing } from './listings.ts';
import { INSTANCE_TEXT } from './text.ts';

const LABELS = INSTANCE_TEXT.browser;

interface Props {
  world: World;
  listing: Listing;
}

/** The level and the gear that a difficulty is meant for, each beside the player's own. */
export function Standards({ world, listing: { difficulty } }: Props): JSX.Element {
  const { level, gearScore } = difficulty;
  const [ownLevel, ownScore] = [world.me.value.level, gearScoreOf(world.codex, world.self.value.gear)];
  return (
    <>
      {level && <small class={ownLevel < level ? 'bad' : ''}>{LABELS.monsters(level, ownLevel)}</small>}
      {gearScore && <small class={ownScore < gearScore ? 'bad' : 'good'}>{LABELS.gear(gearScore, ownScore)}</small>}
    </>
  );
}

/** What its bosses have that the player's class can wear. */
export function BossItems({ world, listing: { map, difficulty } }: Props): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const items = itemsOfBosses(world.codex, map.bosses, difficulty.grade).filter((gear) =>
    suitsClass(gear, world.me.value.class),
  );
  if (items.length === 0) return null;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{LABELS.items(items.length)}</summary>
      <div class="shelf">{isOpen && items.map((item) => <ItemSlot key={item.id} world={world} item={item} />)}</div>
    </details>
  );
}
