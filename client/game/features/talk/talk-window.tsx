import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_CHAT_LENGTH } from '../../../../src/protocol/fields.ts';
import type { Game } from '../../game.ts';
import type { Line } from '../../messages/line.ts';
import { useAnswer } from '../../session/use-answer.ts';
import { Window } from '../../widgets/window.tsx';
import { LineText } from './line-text.tsx';
import { talkOf, whisper } from './state.ts';
import { TALK_TEXT } from './text.ts';

const LINES_SHOWN = 30;

export function Typing(game: Game & { only?: string }): JSX.Element | null {
  const names = talkOf(game).typing.value.flatMap(({ name }) => ((game.only ?? name) === name ? name : []));
  return names.length > 0 ? (
    <p class="typing dim" role="status">
      {TALK_TEXT.typing(names)}
    </p>
  ) : null;
}

function suggestionsAfter(line: Line | undefined): string[] {
  const key = line?.stock?.key ?? '';
  if (key === 'answer.lead.offer') return TALK_TEXT.toOffer;
  return /^answer\.(sell|buy|offer)\./.test(key) ? TALK_TEXT.toPrice : TALK_TEXT.openers;
}

function Conversation({ game, name }: { game: Game; name: string }): JSX.Element {
  const [draft, setDraft] = useState('');
  const isBot = useAnswer(game.ask, { type: 'card', name })?.ok === true;
  const lines = game.messages.lines.value
    .filter(({ tone, speaker }) => (tone === 'whisper' || tone === 'say') && speaker?.name === name)
    .slice(-LINES_SHOWN);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (draft.trim() !== '' && (await whisper(game, name, draft))) setDraft('');
  };
  return (
    <Window title={TALK_TEXT.title(name)} class="talk" onClose={() => (talkOf(game).partner.value = null)}>
      <div class="transcript">
        <div>
          {lines.length === 0 && isBot && <p class="dim">{TALK_TEXT.empty}</p>}
          {lines.map((line) => (
            <p key={line.id} class={line.isOwn ? 'own' : ''}>
              <b>{line.isOwn ? TALK_TEXT.you : name}:</b> <LineText {...game} line={line} />
            </p>
          ))}
          <Typing {...game} only={name} />
        </div>
      </div>
      {isBot && (
        <fieldset class="suggestions" aria-label={TALK_TEXT.suggestions}>
          {suggestionsAfter(lines.findLast(({ stock }) => stock)).map((text) => (
            <button key={text} type="button" onClick={() => void whisper(game, name, text)}>
              {text}
            </button>
          ))}
        </fieldset>
      )}
      <form onSubmit={submit}>
        <input
          aria-label={TALK_TEXT.input(name)}
          placeholder={TALK_TEXT.input(name)}
          maxLength={MAX_CHAT_LENGTH}
          autocomplete="off"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button type="submit">{TALK_TEXT.send}</button>
      </form>
    </Window>
  );
}

export function TalkWindow(game: Game): JSX.Element | null {
  const name = talkOf(game).partner.value;
  return name ? <Conversation key={name} game={game} name={name} /> : null;
}
