// Cuts a line into words and numbers, in a form in which ways of typing make no difference.

export interface Word {
  text: string;
  /** Set for a number. */
  value?: number;
  /** A number that is written with an x, as in `x20`, or with a k or m. */
  mark?: 'times' | 'thousands';
}

/** Of any script, in lower case. Unicode's own classes differ between versions of Node. */
const LETTER = 'a-z\u00df-\u1fff\u3040-\ud7ff';
const TIMES = `(?<![${LETTER}\\d])x ?(\\d+)`;
const NUMBER = `(\\d+(?:[.,]\\d+)*)(?: ?(x|k|m|mio)(?![${LETTER}])|(x)(?=[${LETTER}]{2}))?`;
const PIECE = new RegExp(`${TIMES}|${NUMBER}|[${LETTER}]+|[@,.;:!?]`, 'g');
const FACTORS: Record<string, number> = { k: 1000, m: 1_000_000, mio: 1_000_000 };
/** `lf2m` is `lfm 2`. */
const SHORTHAND = /\blf ?(\d+) ?m\b/g;

/** `S>` and `V:` begin an offer, and `B>` and `K:` a bid. */
const SIDE_MARK = /^ *(?:([sv])|[bk]) ?[>:]/;

export const CLAUSE_END = /^[,.;:!?]$/;

/** `Höhle`, `Hoehle` and `Hohle` are all one, as are `armour` and `armor`. */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('à', ' @ je ')
    .replaceAll('×', 'x')
    .replaceAll('´', '')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|['’`]/g, '')
    .replaceAll('ß', 'ss')
    .replace(/([aou])e/g, '$1')
    .replace(/(?<=[a-z]{3})our/g, 'or')
    .replace(/([a-z])\1{2,}\b/g, '$1')
    .replace(/([a-z])\1{2,}/g, '$1$1');
}

/** Groups of three digits are thousands in either language. */
function numberOf(digits: string, factor: number): number {
  const isGrouped = factor === 1 && /^\d{1,3}([.,]\d{3})+$/.test(digits);
  const plain = isGrouped ? digits.replace(/[.,]/g, '') : digits.replace(',', '.');
  return Math.round(100 * factor * Number.parseFloat(plain)) / 100;
}

export function wordsIn(text: string): Word[] {
  return [
    ...fold(text)
      .replace(SHORTHAND, 'lfm $1')
      .replace(SIDE_MARK, (_, offer) => (offer ? 'wts ' : 'wtb '))
      .matchAll(PIECE),
  ].map(([piece, times, digits, suffix = '', joined]): Word => {
    if (times) return { text: times, value: Number(times), mark: 'times' };
    if (!digits) return { text: piece };
    const factor = FACTORS[suffix] ?? 1;
    const mark = factor > 1 ? 'thousands' : suffix || joined ? 'times' : undefined;
    return { text: digits, value: numberOf(digits, factor), mark };
  });
}

/** Without the ending of a plural or a case. */
export function stemOf(word: string): string {
  return word.length > 3
    ? word
        .replace(/(?<=.{3})(ern|en|er|es|em|e|s|n)$/, '')
        .replace(/(?<=.{3})[sn]$/, '')
        .replace(/v$/, 'f')
    : word;
}
