import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { entryOf } from '../../../src/content/content.ts';
import { SLOTS } from '../../../src/content/schema/items.ts';
import type { Appraisal, CharacterView } from '../../../src/protocol/views.ts';
import { gearIn, gearScoreOf } from '../../../src/rules/gear.ts';
import type { SpriteBaker } from '../../art/sprite-baker.ts';
import { TEXT } from '../text/text.ts';
import { BakedImage } from '../widgets/baked-image.tsx';
import { ItemSlot } from '../widgets/items/item-slot.tsx';
import { Window } from '../widgets/window.tsx';
import { callingOf, characterLook } from '../world/appearance.ts';
import type { World } from '../world/world.ts';

interface Props {
  world: World;
  baker: SpriteBaker;
  id: number;
  onClose: () => void;
}

/** Another character's gear. It keeps what it last learnt when they walk off or someone else is selected. */
export function Inspection({ world, baker, id, onClose }: Props): JSX.Element | null {
  const { codex, entities, self } = world;
  const known = useRef<(CharacterView & Appraisal) | null>(null);
  const { selected } = self.value;
  const body = entities.get(id);
  if (selected?.id === id && body?.kind === 'character') known.current = { ...body, ...selected };
  const character = known.current;
  if (!character) return null;
  return (
    <Window title={character.name} class="inspection" onClose={onClose}>
      <div class="identity">
        <BakedImage baker={baker} subject={{ kind: 'portrait', of: characterLook(codex, character) }} />
        <div>
          <p>
            {TEXT.level(character.level)} {callingOf(codex, character)}
          </p>
          <p class="dim">
            {entryOf(codex.factions, character.faction).name} · {entryOf(codex.professions, character.profession).name}
          </p>
          <p>
            {TEXT.item.stats.health} <b>{character.maxHealth}</b> · {TEXT.item.stats.power} <b>{character.power}</b>
          </p>
          <p>
            {TEXT.item.score} <b>{gearScoreOf(codex, character.gear)}</b>
          </p>
        </div>
      </div>
      <ul class="rows">
        {SLOTS.map((slot) => {
          const item = gearIn(codex, character.gear, slot);
          return (
            <li key={slot}>
              {item ? <ItemSlot world={world} item={item} /> : <div class="slot" />}
              <span class={item?.quality}>
                {item?.name}
                <small>{TEXT.item.slots[slot]}</small>
              </span>
            </li>
          );
        })}
      </ul>
    </Window>
  );
}
