import type { JSX } from 'preact';
import { entryOf } from '../../../../src/content/content.ts';
import type { Recipe } from '../../../../src/content/schema/items.ts';
import { isAtWorkshop } from '../../../../src/features/crafting/rules.ts';
import { countIn, holdsAll } from '../../../../src/rules/bag.ts';
import type { CommandSender } from '../../actions/command-sender.ts';
import { TEXT } from '../../text/text.ts';
import { ItemSlot } from '../../widgets/items/item-slot.tsx';
import { Window } from '../../widgets/window.tsx';
import type { World } from '../../world/world.ts';
import { CRAFTING_TEXT } from './text.ts';

interface Props {
  world: World;
  commands: CommandSender;
}

/** Recipes are listed this many levels before they can be made. */
const FORESIGHT = 12;

function RecipeRow({
  world,
  commands,
  recipe,
  atWorkshop,
}: Props & { recipe: Recipe; atWorkshop: boolean }): JSX.Element {
  const { items } = world.codex;
  const { bag } = world.self.value;
  const item = entryOf(items, recipe.makes);
  const known = recipe.level <= world.me.value.level;
  return (
    <li>
      <ItemSlot world={world} item={item} count={recipe.count} />
      <span>
        <span class={item.quality}>{item.name}</span>
        {!known && <small class="bad">{TEXT.needsLevel(recipe.level)}</small>}
        {Object.entries(recipe.needs).map(([id, count]) => (
          <small key={id} class={countIn(bag, id) >= count ? 'good' : ''}>
            {entryOf(items, id).name} {TEXT.outOf(countIn(bag, id), count)}
          </small>
        ))}
      </span>
      <button
        type="button"
        disabled={!known || !atWorkshop || !holdsAll(bag, recipe.needs)}
        onClick={() => void commands.send({ type: 'craft', recipe: recipe.id })}
      >
        {CRAFTING_TEXT.make}
      </button>
    </li>
  );
}

export function CraftingWindow({ world, commands, onClose }: Props & { onClose: () => void }): JSX.Element {
  const { professions, recipes } = world.codex;
  const { profession, skill } = world.self.value;
  const me = world.me.value;
  const atWorkshop = isAtWorkshop(world.map.value.spots, me);
  const listed = [...recipes.values()].filter(
    (recipe) => recipe.profession === profession && recipe.level <= me.level + FORESIGHT,
  );
  return (
    <Window title={CRAFTING_TEXT.title} class="crafting" onClose={onClose}>
      <p>{CRAFTING_TEXT.skill(entryOf(professions, profession).name, skill)}</p>
      <ul class="rows">
        {listed.map((recipe) => (
          <RecipeRow key={recipe.id} world={world} commands={commands} recipe={recipe} atWorkshop={atWorkshop} />
        ))}
      </ul>
      {atWorkshop ? (
        <details>
          <summary>{CRAFTING_TEXT.change}</summary>
          <p class="buttons">
            {[...professions.values()].map(({ id, name }) => (
              <button
                key={id}
                type="button"
                disabled={id === profession}
                onClick={() => void commands.send({ type: 'learn', profession: id })}
              >
                {name}
              </button>
            ))}
          </p>
        </details>
      ) : (
        <p class="dim">{CRAFTING_TEXT.away}</p>
      )}
    </Window>
  );
}
