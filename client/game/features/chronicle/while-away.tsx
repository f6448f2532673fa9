import type { JSX } from 'preact';
import type { Game } from '../../game.ts';
import { language } from '../../text/language.ts';
import { TEXT } from '../../text/text.ts';
import { readingOf } from './reading.ts';
import { CHRONICLE_TEXT } from './text.ts';

const SHOWN = 4;

export function WhileAway(game: Game): JSX.Element | null {
  const { missed, scope } = readingOf(game);
  const entries = missed.value?.entries ?? [];
  if (entries.length === 0) return null;
  const dismiss = (): void => {
    missed.value = null;
  };
  const readOn = (): void => {
    dismiss();
    scope.value = 'away';
    game.windows.open('chronicle');
  };
  return (
    <section class="panel prompt while-away" aria-label={CHRONICLE_TEXT.scopes.away}>
      <h2>{CHRONICLE_TEXT.scopes.away}</h2>
      {entries.slice(0, SHOWN).map(({ id, text }) => (
        <p key={id}>{text[language.value]}</p>
      ))}
      {entries.length > SHOWN && <p class="dim">{CHRONICLE_TEXT.more}</p>}
      <p class="buttons">
        <button type="button" class="primary" onClick={readOn}>
          {CHRONICLE_TEXT.readOn}
        </button>
        <button type="button" onClick={dismiss}>
          {TEXT.close}
        </button>
      </p>
    </section>
  );
}
