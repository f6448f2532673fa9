// Reads `/commands`, for the chat box and the console's `as`.

import { quote } from '../../content/pack/problems.ts';
import type { Language } from '../../content/schema/common.ts';
import type { Entry, TypedCommand } from './entry.ts';
import type { Manual } from './words.ts';
import { BAD_LINE, describeManuals, inBothLanguages, Rejection, readByManual, usageWording, Words } from './words.ts';

/** The commands of one feature, or of a plug-in. */
export interface EntrySet {
  name: string;
  entries: readonly Entry[];
}

function namesOf({ usage }: Entry): string[] {
  return usage.split(' ')[0]?.split('|') ?? [];
}

function manualOf({ usage, summary }: Entry, language: Language): Manual {
  return { usage, summary: summary[language] };
}

/** Of two sets with the same short name, the later has it. Every command also answers to `/set:name`. */
export class CommandParser {
  readonly #entries: Entry[] = [];
  readonly #byName = new Map<string, Entry[]>();

  constructor(sets: readonly EntrySet[]) {
    for (const { name: set, entries } of sets) {
      for (const name of new Set(entries.flatMap(namesOf))) {
        const named = entries.filter((entry) => namesOf(entry).includes(name));
        this.#byName.set(name, named).set(`/${set}:${name.slice(1)}`, named);
      }
    }
    for (const { name: set, entries } of sets) {
      for (const entry of entries) {
        const names = namesOf(entry).map((name) =>
          this.#byName.get(name)?.includes(entry) ? name : `/${set}:${name.slice(1)}`,
        );
        this.#entries.push({ ...entry, usage: entry.usage.replace(/^\S+/, names.join('|')) });
      }
    }
  }

  /** The manual of one `/command`, or of all. */
  help(name: string | null, language: Language): string {
    return describeManuals(
      (name === null ? this.#entries : this.#called(name)).map((entry) => manualOf(entry, language)),
    );
  }

  /** Throws a `Rejection` that names what is wrong. */
  parse(text: string, language: Language): TypedCommand {
    const words = new Words(text, language);
    const name = words.next('COMMAND');
    const entries = this.#called(name);
    // Where there are several, a keyword follows the name.
    const entry =
      entries.length === 1 ? entries[0] : entries.find(({ usage }) => words.accept(usage.split(' ')[1] ?? ''));
    if (!entry) throw inBothLanguages(BAD_LINE, usageWording(entries.map(({ usage }) => usage).join('; ')));
    return readByManual(manualOf(entry, language), words, () => entry.read(words, name.replace(/^.*[/:]/, '')));
  }

  #called(name: string): Entry[] {
    const entries = this.#byName.get(name.toLowerCase());
    if (entries) return entries;
    const message = `There is no command ${quote(name)}`;
    throw new Rejection(BAD_LINE, message, {
      en: `${message}. /help lists them all.`,
      de: `Es gibt keinen Befehl ${quote(name)}. /help zeigt alle.`,
    });
  }
}
