// Goods in words, for clients that have no window for them.
import type { Content } from '../content/content.ts';
import type { Language } from '../content/schema/common.ts';
import { translate } from '../content/translations.ts';
import type { Goods } from '../protocol/goods.ts';
import type { Result } from '../protocol/refusals.ts';
import { inThousands } from '../protocol/typed/amounts.ts';

type Names = Pick<Content, 'items' | 'translations'>;

export function itemText({ items, translations }: Names, language: Language, id: string): string {
  return translate(translations, language, items.get(id)?.name ?? id);
}

export function goodsText(names: Names, language: Language, { zen, items }: Goods): string {
  const stacks = items.map(({ item, count }) => `${inThousands(count, language)} × ${itemText(names, language, item)}`);
  return [...(zen > 0 ? [`${inThousands(zen, language)} Zen`] : []), ...stacks].join(', ');
}

/** The answer to a command that only asks, which each player reads in their own language. */
export function inWords(write: (language: Language) => string): Result {
  const wording = { en: write('en'), de: write('de') };
  return { text: wording.en, wording };
}
