import type { JSX } from 'preact';
import type { Game } from '../../game.ts';
import { TIES_TEXT } from './text.ts';

export function ApproachSwitch({ world, commands }: Game): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        checked={world.self.value.approaches}
        onChange={(event) => void commands.send({ type: 'approaches', on: event.currentTarget.checked })}
      />{' '}
      {TIES_TEXT.approaches}
    </label>
  );
}
