import type { JSX } from 'preact';
import { BY_TOUCH } from '../device.ts';
import { TEXT } from '../text/text.ts';
import { Credits } from '../widgets/credits.tsx';
import { LanguageChoice } from '../widgets/language-choice.tsx';
import { Window } from '../widgets/window.tsx';

export function Help({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Window title={TEXT.windows.help} class="help" onClose={onClose}>
      <LanguageChoice />
      <dl>
        {(BY_TOUCH ? TEXT.touches : TEXT.keys).map(([keys, meaning]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p>{TEXT.help.commands}</p>
      <Credits />
    </Window>
  );
}
