// Every `/command` of a realm: the core's, the features' and its plug-ins'.

import type { PluginCard } from '../content/content.ts';
import { describeIssues } from '../content/pack/problems.ts';
import type { Language } from '../content/schema/common.ts';
import { FEATURES } from '../features/index.ts';
import { commandSchema } from '../features/schemas.ts';
import { cached } from '../kernel/cached.ts';
import { CORE_ENTRIES } from '../protocol/typed/core-entries.ts';
import type { Entry, TypedCommand } from '../protocol/typed/entry.ts';
import { always } from '../protocol/typed/entry.ts';
import type { EntrySet } from '../protocol/typed/parser.ts';
import { CommandParser } from '../protocol/typed/parser.ts';
import { REPORT_ENTRY } from '../protocol/typed/report.ts';
import { wordingOfError } from '../protocol/typed/wording.ts';
import { Rejection } from '../protocol/typed/words.ts';
import { ANSWER_ENTRIES } from './typed-answers.ts';

type Plugins = readonly PluginCard[];

const BUILT_IN: readonly EntrySet[] = [
  { name: 'muster', entries: [...CORE_ENTRIES, ...ANSWER_ENTRIES, REPORT_ENTRY] },
  ...FEATURES.map(({ name, typed = [] }) => ({ name, entries: typed })),
];

function entriesOfPlugin({ name: plugin, commands }: PluginCard): EntrySet {
  const read: Entry['read'] = (words, name) =>
    always({ type: 'custom', name: `${plugin}:${name.toLowerCase()}`, text: words.optionalRest() ?? '' });
  return { name: plugin, entries: commands.map(({ usage, summary }) => ({ usage, summary, read })) };
}

const parsers = new WeakMap<Plugins, CommandParser>();
const NO_PLUGINS: Plugins = [];

function parserFor(plugins: Plugins): CommandParser {
  return cached(parsers, plugins, () => new CommandParser([...BUILT_IN, ...plugins.map(entriesOfPlugin)]));
}

/** The manual of one `/command`, or of all. */
export function typedCommandHelp(
  name: string | null,
  plugins: Plugins = NO_PLUGINS,
  language: Language = 'en',
): string {
  return parserFor(plugins).help(name, language);
}

/** Throws a `Rejection` that names what is wrong. */
export function parseTypedCommand(
  text: string,
  plugins: Plugins = NO_PLUGINS,
  language: Language = 'en',
): TypedCommand {
  const resolve = parserFor(plugins).parse(text, language);
  return (scene) => {
    const command = commandSchema.safeParse(resolve(scene));
    if (!command.success)
      throw new Rejection('out-of-range', describeIssues(command.error).join('; '), wordingOfError(command.error));
    return command.data;
  };
}
