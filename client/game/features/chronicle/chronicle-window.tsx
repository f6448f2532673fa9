import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { EntryView } from '../../../../src/features/chronicle/protocol.ts';
import { dateOf } from '../../../../src/kernel/time.ts';
import type { Game } from '../../game.ts';
import { useAnswer } from '../../session/use-answer.ts';
import { clockTime, day } from '../../text/formats.ts';
import { language } from '../../text/language.ts';
import { Window } from '../../widgets/window.tsx';
import type { Scope } from './reading.ts';
import { pageIn, readingOf } from './reading.ts';
import { CHRONICLE_TEXT } from './text.ts';

const SCOPES: readonly Scope[] = ['all', 'known', 'away'];
const TYPING_MS = 300;
const LONGEST_NAME = 20;

function Entries({ entries }: { entries: EntryView[] }): JSX.Element {
  return (
    <div class="entries">
      {entries.map(({ id, at, text, causes }, index) => (
        <Fragment key={id}>
          {dateOf(at) !== dateOf(entries[index - 1]?.at ?? 0) && <h3>{day(at)}</h3>}
          <article>
            <time>{clockTime(at)}</time>
            <div>
              {text[language.value]}
              {causes.length > 0 && (
                <details>
                  <summary>{CHRONICLE_TEXT.causes}</summary>
                  {causes.map((cause) => (
                    <p key={cause.id} class="dim">
                      {day(cause.at)}, {clockTime(cause.at)}: {cause.text[language.value]}
                    </p>
                  ))}
                </details>
              )}
            </div>
          </article>
        </Fragment>
      ))}
    </div>
  );
}

export function ChronicleWindow({ onClose, ...game }: Game & { onClose: () => void }): JSX.Element {
  const { scope } = readingOf(game);
  const [typed, setTyped] = useState('');
  /** The last entry of each page that has been turned. */
  const [turned, setTurned] = useState<number[]>([]);
  const name = (scope.value === 'all' && typed.trim()) || null;
  const page = pageIn(
    useAnswer(
      game.ask,
      { type: 'chronicle', scope: scope.value, name, before: turned.at(-1) ?? null },
      name ? TYPING_MS : 0,
    ),
  );
  const show = (next: Scope): void => {
    scope.value = next;
    setTurned([]);
  };
  return (
    <Window title={CHRONICLE_TEXT.title} class="chronicle" onClose={onClose}>
      <p class="options">
        {SCOPES.map((each) => (
          <button key={each} type="button" aria-pressed={each === scope.value} onClick={() => show(each)}>
            {CHRONICLE_TEXT.scopes[each]}
          </button>
        ))}
      </p>
      {scope.value === 'all' && (
        <input
          type="search"
          aria-label={CHRONICLE_TEXT.search}
          placeholder={CHRONICLE_TEXT.search}
          maxLength={LONGEST_NAME}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setTurned([]);
          }}
        />
      )}
      {page?.entries.length === 0 && (
        <p class="dim">{name ? CHRONICLE_TEXT.nothingOn(name) : CHRONICLE_TEXT.empty[scope.value]}</p>
      )}
      {page && <Entries entries={page.entries} />}
      {(page?.hasMore || turned.length > 0) && (
        <p class="buttons">
          <button type="button" disabled={turned.length === 0} onClick={() => setTurned(turned.slice(0, -1))}>
            {CHRONICLE_TEXT.newer}
          </button>
          <button
            type="button"
            disabled={!page?.hasMore}
            onClick={() => setTurned([...turned, page?.entries.at(-1)?.id ?? 1])}
          >
            {CHRONICLE_TEXT.older}
          </button>
        </p>
      )}
    </Window>
  );
}
