import { WORD } from './typed/words.ts';

export const PASSWORD_MASK = '********';

/** A console line as it may be shown or kept. Since the line may be mistyped, it hides too much rather than too little. */
export function withoutPassword(line: string): string {
  if (!/^\s*account\s/i.test(line)) return line;
  const words = [...line.matchAll(new RegExp(WORD, 'g'))].map(([word]) => word);
  if (words.length < 3) return line;
  const isSound = /^(create|password)$/i.test(words[1] ?? '');
  const shown = isSound ? words.slice(0, Math.min(3, words.length - 1)) : words.slice(0, 1);
  const rank = words.length === 5 && words[4]?.toLowerCase() === 'gm' ? words.slice(4) : [];
  return [...shown, PASSWORD_MASK, ...rank].join(' ');
}
