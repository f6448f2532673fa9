import type { JSX } from 'preact';
import type { Game } from '../game.ts';
import { LAST_HINT } from './core-hints.ts';
import { hintsOf } from './hints.ts';
import { HINT_TEXT } from './text.ts';

export function HintPanel(game: Game): JSX.Element | null {
  const hints = hintsOf(game);
  const hint = hints.shown.value;
  if (!hint) return null;
  const { title, text } = hint.text(game.world);
  const isLast = hint === LAST_HINT;
  const isLed = game.features.some((feature) => feature.hints?.isLeading?.(game));
  const help = (): void => {
    hint.help?.act(game);
    // A look at a window counts at once, even if it is closed again before the next frame.
    hints.advance([]);
  };
  return (
    <section key={hint.id} class="panel hint" aria-label={HINT_TEXT.title}>
      <header>
        <h2>{title}</h2>
        {!isLast && <small>{HINT_TEXT.count(hints.step.value, hints.steps)}</small>}
        <button type="button" class="close" aria-label={HINT_TEXT.off} onClick={() => hints.toggle()}>
          ×
        </button>
      </header>
      <p role="status">{text}</p>
      <p class="spread">
        <button type="button" class={isLast ? 'primary' : 'link'} onClick={() => hints.skip(hint)}>
          {isLast ? HINT_TEXT.finish : HINT_TEXT.skip}
        </button>
        {hint.help && (
          <button type="button" class="primary" disabled={isLed} onClick={help}>
            {hint.help.label()}
          </button>
        )}
      </p>
    </section>
  );
}
