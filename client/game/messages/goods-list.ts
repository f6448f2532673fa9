import type { Codex } from '../../../src/content/content.ts';
import type { Goods } from '../../../src/protocol/goods.ts';
import { TEXT } from '../text/text.ts';

/** Zen and items as they are named in a line of the chat. */
export function goodsList(codex: Pick<Codex, 'items'>, { zen, items }: Goods): string[] {
  const things = items.map(({ item, count }) => TEXT.counted(codex.items.get(item)?.name ?? item, count));
  return [...(zen > 0 ? [TEXT.zen(zen)] : []), ...things];
}
