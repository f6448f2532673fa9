import type { PluginCard } from '../content/content.ts';
import { quote } from '../content/pack/problems.ts';
import { typedCommandHelp } from '../game/typed-commands.ts';
import { BAD_LINE, describeManuals, Rejection, readByManual, WORD, Words } from '../protocol/typed/words.ts';
import { ACCESS } from './access.ts';
import { CLIENTLESS } from './clientless.ts';
import { CONTROL } from './control.ts';
import { HOUSEKEEPING } from './housekeeping.ts';
import type { Action, LineKind } from './line.ts';
import { REPORTS } from './reports.ts';
import { GUILDS_AND_SIEGE } from '../features/siege/console.ts';
import { SPAWN } from './spawn.ts';
import { STAGING } from './staging.ts';

export const LONGEST_LINE = 4000;

function kindsStartingWith(keywords: string): LineKind[] {
  const start = `${keywords.toLowerCase().replace(/\s+/g, ' ')} `;
  return LINE_KINDS.filter((kind) => `${kind.keywords} `.startsWith(start));
}

function helpOn(topic: string | null, plugins: readonly PluginCard[]): string {
  if (topic === null) return describeManuals(LINE_KINDS);
  if (topic.startsWith('/')) return typedCommandHelp(topic === '/' ? null : topic, plugins);
  const kinds = kindsStartingWith(topic);
  if (kinds.length === 0) throw new Rejection('unknown-command', `There is no command ${quote(topic)}.`);
  return describeManuals(kinds);
}

const HELP: LineKind = {
  keywords: 'help',
  usage: 'help [COMMAND]',
  summary: 'Lists the console\'s lines, or explains one. "help /" lists the players\' commands.',
  read(words, plugins): Action {
    const topic = words.optionalRest();
    return () => ({ text: helpOn(topic, plugins) });
  },
};

export const LINE_KINDS: readonly LineKind[] = [
  HELP,
  SPAWN,
  ...STAGING,
  ...CLIENTLESS,
  ...GUILDS_AND_SIEGE,
  ...CONTROL,
  ...REPORTS,
  ...ACCESS,
  ...HOUSEKEEPING,
];

/** A `#` at the start of a word begins a comment. A line that is too long is not searched for one. */
export function withoutComment(line: string): string {
  if (line.length > LONGEST_LINE) return line;
  const words = [...line.matchAll(new RegExp(WORD, 'g'))];
  const start = words.findIndex(([word]) => word.startsWith('#'));
  const comment = words[start];
  // In or right after a password, `#def` is more likely a part of that, which must not be cut off in silence.
  if (/^\s*account\s/i.test(line) && (start === 3 || start === 4) && comment?.[0] !== '#') return line.trim();
  return line.slice(0, comment?.index).trim();
}

export function isKnownLine(line: string): boolean {
  return LINE_KINDS.some(({ keywords }) => new Words(line).accept(keywords));
}

function unknownLine(words: Words): Rejection {
  const first = words.next('COMMAND');
  const usages = kindsStartingWith(first).map(({ usage }) => usage);
  const cause =
    usages.length > 0 ? `Usage: ${usages.join('; ')}` : `There is no command ${quote(first)}; "help" lists them`;
  return new Rejection(BAD_LINE, cause);
}

/** Throws a `Rejection` if the line has the wrong form. One that only has a wrong value is refused when it runs. */
export function parseLine(line: string, plugins: readonly PluginCard[]): Action {
  if (line.length > LONGEST_LINE) throw new Rejection(BAD_LINE, `The line is longer than ${LONGEST_LINE} characters`);
  const words = new Words(line);
  const kind = LINE_KINDS.find(({ keywords }) => words.accept(keywords));
  if (!kind) throw unknownLine(words);
  try {
    return readByManual(kind, words, () => kind.read(words, plugins));
  } catch (error) {
    if (!(error instanceof Rejection) || error.code === BAD_LINE) throw error;
    return () => Promise.reject(error);
  }
}
