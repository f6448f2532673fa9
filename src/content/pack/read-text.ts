import { readBounded } from './read-bounded.ts';

/** What bytes that are no text turn into, and what to say of them. */
export const NOT_TEXT: [RegExp, string] = [/[\uFFFD\0]/, 'this is not UTF-8 text; save the file as UTF-8'];

/** Without a byte-order mark, UTF-16 shows by the zero half of its first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

/** UTF-8 or UTF-16, with any line endings. */
export function readText(file: string | number, mostBytes: number): string {
  const bytes = readBounded(file, mostBytes);
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
}
