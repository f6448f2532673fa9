import { FALLBACK_LINES, LINE_KEYS } from '../../line-keys.ts';
import { type Lines, linesSchema } from '../../schema/bots.ts';
import { LANGUAGES, type Language } from '../../schema/common.ts';
import { TALK_LINE_KEYS } from '../../talk-line-keys.ts';
import type { Located, Origin } from '../files/origin.ts';
import { type Problem, quote } from '../problems.ts';

const PLACEHOLDERS = new Map<string, readonly string[]>(Object.entries(LINE_KEYS));

function checkPlaceholders({ value: variants, origin }: Located<string[]>, allowed: readonly string[]): void {
  const written = allowed.map((name) => `{${name}}`);
  const hint = written.length > 0 ? `this line may use ${written.join(', ')}` : 'this line has none';
  for (const [index, text] of variants.entries()) {
    for (const [found] of text.matchAll(/\{[^{}]*\}|[{}]/g)) {
      if (!written.includes(found)) origin.at(index).report(`${quote(found)} is not a placeholder; ${hint}`);
    }
  }
}

/** Bots' lines while they are being read. A later layer replaces all the variants of a key. */
export class DraftLines {
  private readonly byLanguage: Record<Language, Map<string, Located<string[]>>> = { en: new Map(), de: new Map() };
  private readonly unreadable = new Set<Language>();
  /** In the order of reading, to tell which of two lines that disagree was changed. */
  private readonly history: Located<string[]>[] = [];

  /** Takes null for a file that could not be read. */
  read(language: Language, file: Origin | null): void {
    const lines = file?.parse(linesSchema);
    if (!lines) {
      this.unreadable.add(language);
      return;
    }
    for (const [key, variants] of Object.entries(lines.value)) {
      const line = { value: variants, origin: lines.origin.at(key) };
      const allowed = PLACEHOLDERS.get(key);
      if (!allowed) {
        line.origin.report('is not a known line');
        continue;
      }
      checkPlaceholders(line, allowed);
      this.byLanguage[language].set(key, line);
      this.history.push(line);
    }
  }

  /** `fileOf` names the file that missing lines belong in. */
  check(fileOf: (language: Language) => string, problems: Problem[]): void {
    for (const language of LANGUAGES.filter((candidate) => !this.unreadable.has(candidate))) {
      const lines = this.byLanguage[language];
      const at = { file: fileOf(language), line: 1 };
      const missing = [...PLACEHOLDERS.keys()].filter((key) => !lines.has(key) && !this.isLeftOut(key));
      if (![...lines.keys()].some((key) => !Object.hasOwn(TALK_LINE_KEYS, key)))
        problems.push({ ...at, field: '', message: 'a pack that extends none needs this file' });
      else problems.push(...missing.map((field) => ({ ...at, field, message: 'is missing' })));
    }
    if (this.unreadable.size === 0) for (const key of PLACEHOLDERS.keys()) this.checkCounts(key);
  }

  /** Whether it is an optional line that no language has. */
  private isLeftOut(key: string): boolean {
    return key in FALLBACK_LINES && LANGUAGES.every((language) => !this.byLanguage[language].has(key));
  }

  /** A bot picks a variant by number, and each listener reads that number in their own language. */
  private checkCounts(key: string): void {
    const [first, ...others] = LANGUAGES.flatMap((language) => this.byLanguage[language].get(key) ?? []).sort(
      (a, b) => this.history.indexOf(a) - this.history.indexOf(b),
    );
    for (const { value, origin } of others) {
      if (!first || value.length === first.value.length) continue;
      origin.report(
        `needs as many variants in every language, but has ${value.length} here and ${first.value.length} at ${first.origin.position}`,
      );
    }
  }

  finish(): Record<Language, Lines> {
    const linesOf = (language: Language): Lines => {
      const lines = Object.fromEntries([...this.byLanguage[language]].map(([key, { value }]) => [key, value]));
      for (const [key, fallback] of Object.entries(FALLBACK_LINES)) lines[key] ??= lines[fallback] ?? [];
      return lines;
    };
    return { en: linesOf('en'), de: linesOf('de') };
  }
}
