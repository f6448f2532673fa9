import type { JSX } from 'preact';
import { waterBeside } from '../../../../src/nav/grid.ts';
import type { Game } from '../../game.ts';
import { MenuButton } from '../../widgets/menu-button.tsx';
import { CRAFTING_TEXT } from './text.ts';
export function FishButton({ world, commands }: Game): JSX.Element | null {
  const me = world.me.value;
  if (me.riding || waterBeside(world.map.value, me) === null) return null;
  return (
    <MenuButton icon="fishing-pole" label={CRAFTING_TEXT.fish} onClick={() => void commands.send({ type: 'fish' })} />
  );
}
