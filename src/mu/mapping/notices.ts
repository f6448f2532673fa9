import type { Send } from '../server/connection.ts';
import { S2C } from '../wire/packets.ts';

export const NOTICE = { banner: 0, log: 1 };
/** The client skips the first nine characters of a notice. */
const SKIPPED = '0'.repeat(9);
/** What is left of a short packet after a chat line's or a notice's other bytes. */
export const LONGEST_TEXT_BYTES = 241;

/** Its lines, each in pieces of at most so many bytes. */
export function piecesOf(text: string, mostBytes = LONGEST_TEXT_BYTES): string[] {
  return text.split('\n').flatMap((line) => {
    const pieces: string[] = [];
    for (let rest = line; rest !== ''; ) {
      const { read } = new TextEncoder().encodeInto(rest, new Uint8Array(mostBytes));
      pieces.push(rest.slice(0, read));
      rest = rest.slice(read);
    }
    return pieces;
  });
}

export function sendNotice(send: Send, text: string, type = NOTICE.log): void {
  for (const piece of piecesOf(text)) send(S2C.ServerMessage, { type, message: SKIPPED + piece });
}
