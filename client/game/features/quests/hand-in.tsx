import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Gear } from '../../../../src/content/schema/items.ts';
import type { Quest } from '../../../../src/content/schema/quests.ts';
import { rewardsFor } from '../../../../src/features/quests/rules.ts';
import { isUpgrade } from '../../../../src/rules/gear.ts';
import type { Game } from '../../game.ts';
import { TEXT } from '../../text/text.ts';
import { ItemSlot } from '../../widgets/items/item-slot.tsx';
import { spoken } from './names.ts';
import { Pay } from './page.tsx';
import { QUEST_TEXT } from './text.ts';

/** The receiver's thanks, and the choice of a reward. The first upgrade is chosen to begin with. */
export function HandIn({ game: { world, commands }, quest }: { game: Game; quest: Quest }): JSX.Element {
  const [choice, choose] = useState<Gear | null>(null);
  const me = world.me.value;
  const pieces = rewardsFor(world.codex, quest, me.class);
  const isBetter = (piece: Gear): boolean => isUpgrade(world.codex, { ...me, gear: world.self.value.gear }, piece);
  const chosen = choice ?? pieces.find(isBetter) ?? pieces[0];
  const complete = (): Promise<boolean> =>
    commands.send({ type: 'quest-complete', quest: quest.id, reward: chosen?.id ?? null });
  const completeAndWear = async ({ id }: Gear): Promise<void> => {
    if (await complete()) await commands.send({ type: 'equip', item: id });
  };
  const wearable = chosen && isBetter(chosen) ? chosen : null;
  return (
    <>
      <p class="words">{spoken(quest.thanks)}</p>
      <Pay world={world} quest={quest} />
      {pieces.length > 1 && <p class="dim">{QUEST_TEXT.chooseOne}</p>}
      {pieces.map((piece) => (
        <p key={piece.id} class="choice">
          <ItemSlot world={world} item={piece} onClick={() => choose(piece)} />
          <button
            type="button"
            aria-label={QUEST_TEXT.choose(piece.name)}
            aria-pressed={piece === chosen}
            onClick={() => choose(piece)}
          >
            <span class={piece.quality}>{piece.name}</span>
            <small>
              {TEXT.item.slots[piece.slot]}
              {piece.level > me.level && <span class="bad"> · {TEXT.needsLevel(piece.level)}</span>}
              {piece === chosen && ` · ${QUEST_TEXT.chosen}`}
            </small>
          </button>
        </p>
      ))}
      <footer>
        <button type="button" class={wearable ? '' : 'primary'} onClick={() => void complete()}>
          {QUEST_TEXT.complete}
        </button>
        {wearable && (
          <button type="button" class="primary" onClick={() => void completeAndWear(wearable)}>
            {QUEST_TEXT.completeAndWear}
          </button>
        )}
      </footer>
    </>
  );
}
