import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readBounded } from './read-bounded.ts';

/** What bytes that are no text turn into, and what to say of them. */
export const NOT_TEXT: [RegExp, string] = [
  /[\uFFFD\0]/,
  'this is not UTF-8 text, nor UTF-16 with a byte-order mark; save the file as UTF-8',
];

/** UTF-8, or UTF-16 with a byte-order mark, with any line endings. The call is the Encoding Standard's "decode". */
export function readText(file: string | number, mostBytes: number): string {
  return legacyHookDecode(readBounded(file, mostBytes)).replace(/\r\n?/g, '\n');
}
