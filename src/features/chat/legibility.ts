// Whether a line of chat can be read. The classes come from a table, as Node's own differ between its versions.
import { characters as ignorable } from 'regenerate-unicode-properties/Binary_Property/Default_Ignorable_Code_Point.js';
import { characters as format } from 'regenerate-unicode-properties/General_Category/Format.js';
import { characters as mark } from 'regenerate-unicode-properties/General_Category/Mark.js';
import type { Refusal } from '../../protocol/refusals.ts';

/** Burmese and Tibetan put the most on one letter. */
const MOST_MARKS = 7;
/** Symbols that are drawn as nothing: the empty Braille pattern, the object replacement, and a note without a head. */
const BLANKS = '[\\u2800\\ufffc\\u{1d159}]';

const [IGNORABLE, FORMAT, MARK] = [ignorable, format, mark].map((set) => set.toString({ hasUnicodeFlag: true }));
const INVISIBLE = new RegExp(`${IGNORABLE}|${FORMAT}|${BLANKS}`, 'gu');
const NO_LETTER = new RegExp(`^(?:\\s|${MARK})*$`, 'u');
const PILE = new RegExp(`${MARK}{${MOST_MARKS + 1}}`, 'u');

export function refusalForText(text: string): Refusal | null {
  const visible = text.replace(INVISIBLE, '');
  if (PILE.test(visible)) return 'too-many-marks';
  return NO_LETTER.test(visible) ? 'empty-message' : null;
}
