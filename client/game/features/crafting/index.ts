import { CRAFTING_ENTRIES } from '../../../../src/features/crafting/typed.ts';
import { TOUCH_RANGE } from '../../../../src/rules/ranges.ts';
import { walkUpTo } from '../../actions/interaction.ts';
import type { ClientFeature } from '../../feature.ts';
import { direct } from '../../sound/frame-sounds.ts';
import { SOUNDS } from '../../sound/sounds.ts';
import { CraftingWindow } from './crafting-window.tsx';
import { FishButton } from './fish-button.tsx';
import { craftingLine } from './lines.ts';
import { REFUSALS_DE } from './refusals-de.ts';
import { CRAFTING_TEXT } from './text.ts';

export const crafting: ClientFeature = {
  name: 'crafting',
  typed: CRAFTING_ENTRIES,
  germanRefusals: REFUSALS_DE,
  windows: [
    { id: 'crafting', order: 15, key: 'C', icon: 'anvil', title: () => CRAFTING_TEXT.title, View: CraftingWindow },
  ],
  hud: { menu: [{ order: 1, View: FishButton }] },
  lineOf: craftingLine,
  soundOf: ({ type, actor }, me) =>
    actor === me.name && (type === 'GATHERED' || type === 'CRAFTED' || type === 'FISHED') ? direct(SOUNDS.goods) : null,
  interact(game, thing) {
    if (thing.kind !== 'node') return false;
    walkUpTo(game, thing, TOUCH_RANGE, () => void game.commands.send({ type: 'gather', node: thing.id }));
    return true;
  },
};
