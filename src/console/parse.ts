import type { PluginCard } from '../content/content.ts';
import { quote } from '../content/pack/problems.ts';
import { FEATURES } from '../features/index.ts';
import { typedCommandHelp } from '../game/typed-commands.ts';
import { BAD_LINE, describeManuals, Rejection, readByManual, WORD, Words } from '../protocol/typed/words.ts';
import { ACCESS } from './access.ts';
import { BATTLE_REPORT_LINE } from './battle-report.ts';
import { CHRONICLE_LINE } from './chronicle.ts';
import { CLIENTLESS } from './clientless.ts';
import { CONTROL } from './control.ts';
import type { ConsoleAction, ConsoleLine } from './line.ts';
import { REPORTS } from './reports.ts';
import { SCRIPTING } from './scripting.ts';
import { SPAWN } from './spawn.ts';
import { STAGING } from './staging.ts';

export const LONGEST_LINE = 4000;

/** The built-in lines, and those of the plug-ins, which begin with the plug-in's name. */
export function linesWith(plugins: readonly PluginCard[]): ConsoleLine[] {
  const added = plugins.flatMap(({ name: plugin, consoleLines }) =>
    consoleLines.map(
      ({ name: line, usage, summary }): ConsoleLine => ({
        keywords: `${plugin} ${line}`,
        usage: `${plugin} ${line} ${usage}`.trim(),
        summary,
        read(words) {
          const text = words.optionalRest() ?? '';
          return ({ realm }) => realm.demand({ type: 'plugin-line', plugin, line, text });
        },
      }),
    ),
  );
  return [...LINE_KINDS, ...added];
}

function kindsStartingWith(keywords: string, plugins: readonly PluginCard[]): ConsoleLine[] {
  const start = `${keywords.toLowerCase().replace(/\s+/g, ' ')} `;
  return linesWith(plugins).filter((kind) => `${kind.keywords} `.startsWith(start));
}

function helpOn(topic: string | null, plugins: readonly PluginCard[]): string {
  if (topic === null) return describeManuals(linesWith(plugins));
  if (topic.startsWith('/')) return typedCommandHelp(topic === '/' ? null : topic, plugins);
  const kinds = kindsStartingWith(topic, plugins);
  if (kinds.length === 0) throw new Rejection('unknown-command', `There is no command ${quote(topic)}.`);
  return describeManuals(kinds);
}

const HELP: ConsoleLine = {
  keywords: 'help',
  usage: 'help [COMMAND]',
  summary: 'Lists the console\'s lines, or explains one. "help /" lists the players\' commands.',
  read(words, plugins): ConsoleAction {
    const topic = words.optionalRest();
    return () => ({ text: helpOn(topic, plugins) });
  },
};

export const LINE_KINDS: readonly ConsoleLine[] = [
  HELP,
  SPAWN,
  ...STAGING,
  ...CLIENTLESS,
  CHRONICLE_LINE,
  BATTLE_REPORT_LINE,
  ...FEATURES.flatMap(({ consoleLines = [] }) => consoleLines),
  ...CONTROL,
  ...REPORTS,
  ...ACCESS,
  ...SCRIPTING,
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

export function isKnownLine(line: string, plugins: readonly PluginCard[]): boolean {
  return linesWith(plugins).some(({ keywords }) => new Words(line).accept(keywords));
}

function unknownLine(words: Words, plugins: readonly PluginCard[]): Rejection {
  const first = words.next('COMMAND');
  const usages = kindsStartingWith(first, plugins).map(({ usage }) => usage);
  const cause =
    usages.length > 0 ? `Usage: ${usages.join('; ')}` : `There is no command ${quote(first)}; "help" lists them`;
  return new Rejection(BAD_LINE, cause);
}

/**
 * Throws a `Rejection` if the line is malformed. A well-formed line with a wrong value is refused only when it runs.
 */
export function parseLine(line: string, plugins: readonly PluginCard[]): ConsoleAction {
  if (line.length > LONGEST_LINE) throw new Rejection(BAD_LINE, `The line is longer than ${LONGEST_LINE} characters`);
  const words = new Words(line);
  const kind = linesWith(plugins).find(({ keywords }) => words.accept(keywords));
  if (!kind) throw unknownLine(words, plugins);
  try {
    return readByManual(kind, words, () => kind.read(words, plugins));
  } catch (error) {
    if (!(error instanceof Rejection) || error.code === BAD_LINE) throw error;
    return () => Promise.reject(error);
  }
}
