import type { Content } from '../../content/content.ts';
import type { Language } from '../../content/schema/common.ts';
import { goodsText, inWords } from '../../rules/goods-text.ts';
import type { RequestRule } from '../../sim/realm/rules.ts';
import type { Member } from '../../sim/realm/state.ts';
import type { LetterView } from './protocol.ts';
import { SUBJECT_WORDS } from './rules.ts';

const EMPTY = { en: 'Your mailbox is empty.', de: 'Dein Briefkasten ist leer.' };

export function lettersOf({ mailbox }: Member): LetterView[] {
  return mailbox.map(({ id, sentAt, sender, subject, text, goods }) => ({
    id,
    sentAt,
    sender: sender?.name ?? null,
    subject: subject && { ...subject },
    text,
    goods: { zen: goods.zen, items: goods.items.map((stack) => ({ ...stack })) },
  }));
}

function lineOf(content: Content, language: Language, { sender, subject, text, goods }: LetterView): string {
  const heading = subject ? SUBJECT_WORDS[language][subject.reason] : sender;
  return `${heading}: ${[text, goodsText(content, language, goods)].filter(Boolean).join(' – ')}`;
}

export const listMail: RequestRule<'mail-list'> = ({ content }, actor) => ({
  result: inWords(
    (language) =>
      lettersOf(actor)
        .map((letter) => lineOf(content, language, letter))
        .join('\n') || EMPTY[language],
  ),
});
