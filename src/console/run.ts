import { stringify } from 'yaml';
import { z } from 'zod';
import type { PluginCard } from '../content/content.ts';
import { NOT_TEXT } from '../content/pack/files/read-text.ts';
import { ContentError, type Problem } from '../content/pack/problems.ts';
import { withoutPassword } from '../protocol/password-mask.ts';
import { BAD_LINE, Rejection } from '../protocol/typed/words.ts';
import type { ConsoleHost } from './host.ts';
import { LONGEST_LINE, parseLine, withoutComment } from './parse.ts';

/** A file that is no script at all has a fault on every line. */
const MOST_PROBLEMS = 100;

const replyBasics = { type: z.literal('REPLY'), line: z.string() };

export const consoleReplySchema = z.discriminatedUnion('ok', [
  z.looseObject({ ...replyBasics, ok: z.literal(true), result: z.custom<object>((value) => value instanceof Object) }),
  z.looseObject({ ...replyBasics, ok: z.literal(false), error: z.string(), message: z.string() }),
]);
export type ConsoleReply = z.output<typeof consoleReplySchema>;

/** The line as its reply repeats it. */
export function shownLine(typed: string): string {
  return withoutPassword(withoutComment(typed.slice(0, LONGEST_LINE)));
}

/** Every line gets one reply, also one that cannot be parsed. */
export async function runLine(host: ConsoleHost, typed: string): Promise<ConsoleReply> {
  const line = shownLine(typed);
  try {
    return {
      type: 'REPLY',
      line,
      ok: true,
      result: await parseLine(withoutComment(typed), host.realm.engine.content.plugins)(host),
    };
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return { type: 'REPLY', line, ok: false, error: error.code, message: error.message };
  }
}

/** The lines of a script, without blanks and comments. Throws a `ContentError` that lists those that cannot be parsed. */
export function checkScript(file: string, source: string, plugins: readonly PluginCard[] = []): string[] {
  const problems: Problem[] = [];
  const lines = source.split(/\r\n|\r|\n/).map(withoutComment);
  for (const [index, line] of lines.entries()) {
    try {
      if (NOT_TEXT[0].test(line)) throw new Rejection(BAD_LINE, NOT_TEXT[1]);
      if (line !== '') parseLine(line, plugins);
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      problems.push({ file, line: index + 1, field: '', message: error.message });
      if (problems.length === MOST_PROBLEMS) break;
    }
  }
  if (problems.length > 0) throw new ContentError(problems);
  return lines.filter((line) => line !== '');
}

/** A reply as a person reads it. */
export function replyText(reply: ConsoleReply): string {
  if (!reply.ok) return reply.message;
  const { result } = reply;
  if ('text' in result && typeof result.text === 'string') return result.text;
  return Object.keys(result).length === 0 ? 'Done.' : stringify(result, { aliasDuplicateObjects: false }).trimEnd();
}
