import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LetterView } from '../../../../src/features/mail/protocol.ts';
import { SUBJECT_WORDS } from '../../../../src/features/mail/rules.ts';
import { isNothing } from '../../../../src/rules/goods.ts';
import type { Game } from '../../game.ts';
import { day } from '../../text/formats.ts';
import { language } from '../../text/language.ts';
import { TEXT } from '../../text/text.ts';
import { Shelf } from '../../widgets/items/shelf.tsx';
import { Zen } from '../../widgets/items/zen.tsx';
import { standsAtMarket, WayToMarket } from '../../widgets/market-square.tsx';
import { Window } from '../../widgets/window.tsx';
import type { World } from '../../world/world.ts';
import { LetterForm } from './letter-form.tsx';
import { MAIL_TEXT } from './text.ts';

function headingOf({ codex }: World, { sender, subject }: LetterView): string {
  if (!subject) return sender ?? '';
  const [reason, item] = [SUBJECT_WORDS[language.value][subject.reason], codex.items.get(subject.item ?? '')];
  return item ? `${reason}: ${TEXT.counted(item.name, subject.count)}` : reason;
}

function Letter({
  game,
  letter,
  onReply,
}: {
  game: Game;
  letter: LetterView;
  onReply: (name: string) => void;
}): JSX.Element {
  const { world, commands } = game;
  const { id, sender, sentAt, text, goods } = letter;
  return (
    <article class="waiting" aria-label={headingOf(world, letter)}>
      <p class="spread">
        <b>{headingOf(world, letter)}</b>
        <small>{day(sentAt)}</small>
      </p>
      {text && <p class="letter-text">{text}</p>}
      <Shelf world={world} stacks={goods.items} />
      <p class="spread">
        <span>{goods.zen > 0 && <Zen amount={goods.zen} />}</span>
        {sender && text && (
          <button type="button" class="link" onClick={() => void commands.report(sender)}>
            {MAIL_TEXT.report}
          </button>
        )}
        {sender && (
          <button type="button" onClick={() => onReply(sender)}>
            {MAIL_TEXT.reply}
          </button>
        )}
        <button
          type="button"
          disabled={!standsAtMarket(world)}
          onClick={() => void commands.send({ type: 'mail-take', letter: id })}
        >
          {isNothing(goods) ? MAIL_TEXT.remove : MAIL_TEXT.take}
        </button>
      </p>
    </article>
  );
}

export function MailWindow({ onClose, ...game }: Game & { onClose: () => void }): JSX.Element {
  const { world, commands } = game;
  const [writingTo, setWritingTo] = useState<string | null>(null);
  const letters = world.board('mail') ?? [];
  return (
    <Window title={MAIL_TEXT.title} class="mail" onClose={onClose}>
      <p class="options">
        <button type="button" aria-pressed={writingTo === null} onClick={() => setWritingTo(null)}>
          {MAIL_TEXT.inbox}
        </button>
        <button type="button" aria-pressed={writingTo !== null} onClick={() => setWritingTo(writingTo ?? '')}>
          {MAIL_TEXT.write}
        </button>
      </p>
      <WayToMarket {...game} />
      {writingTo !== null && <LetterForm game={game} to={writingTo} />}
      {writingTo === null && letters.length === 0 && <p class="dim">{MAIL_TEXT.empty}</p>}
      {writingTo === null && letters.length > 1 && (
        <button
          type="button"
          class="primary"
          disabled={!standsAtMarket(world)}
          onClick={() => void commands.send({ type: 'mail-take', letter: null })}
        >
          {MAIL_TEXT.takeAll}
        </button>
      )}
      {writingTo === null &&
        letters
          .toReversed()
          .map((letter) => <Letter key={letter.id} game={game} letter={letter} onReply={setWritingTo} />)}
    </Window>
  );
}
