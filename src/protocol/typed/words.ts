import { quote } from '../../content/pack/problems.ts';
import type { Language } from '../../content/schema/common.ts';
import { parseDuration } from '../../kernel/time.ts';
import type { CoreRefusal } from '../refusals.ts';
import { CORE_REFUSALS } from '../refusals.ts';
import { parseAmount } from './amounts.ts';
import { MISSING, outOfRange, type Wording } from './wording.ts';

/** The code of a line that cannot be parsed. */
export const BAD_LINE = 'bad-line';

/** A refusal that is decided outside the engine. Whoever took the request turns it into the reply. */
export class Rejection extends Error {
  override readonly name = 'Rejection';
  readonly code: string;
  /** What a player is told, where the code alone does not say enough. The message is for programs and the console. */
  readonly wording: Wording | undefined;

  constructor(code: string, message: string, wording?: Wording) {
    super(message);
    this.code = code;
    this.wording = wording;
  }
}

export function inBothLanguages(code: string, wording: Wording): Rejection {
  return new Rejection(code, wording.en, wording);
}

function missing(field: string): Rejection {
  return new Rejection(BAD_LINE, `${field}: is missing`, MISSING);
}

export function rejectionOf(refusal: CoreRefusal): Rejection {
  return new Rejection(refusal, CORE_REFUSALS[refusal]);
}

export function readChoice<T extends string>(field: string, text: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate.toLowerCase() === text.toLowerCase());
  if (choice !== undefined) return choice;
  throw new Rejection(BAD_LINE, `${field}: must be one of ${choices.join(', ')}, not ${quote(text)}`, {
    en: `${quote(text)} is none of these: ${choices.join(', ')}.`,
    de: `${quote(text)} ist keines von diesen: ${choices.join(', ')}.`,
  });
}

export function readNumber(field: string, text: string, least: number, most: number): number {
  if (!/^-?(\d+\.?\d*|\.\d+)$/.test(text)) {
    throw new Rejection(BAD_LINE, `${field}: must be a number, not ${quote(text)}`, {
      en: `${quote(text)} is not a number.`,
      de: `${quote(text)} ist keine Zahl.`,
    });
  }
  const value = Number(text);
  if (value >= least && value <= most) return value;
  throw new Rejection(
    'out-of-range',
    `${field}: must be from ${least} to ${most}, not ${quote(text)}`,
    outOfRange(least, most),
  );
}

export function readInteger(
  field: string,
  text: string,
  least: number,
  most: number,
  language: Language = 'en',
): number {
  if (parseAmount(text.replace(/^-/, ''), language) !== null)
    return readNumber(field, text.replace(/[^-\d]/g, ''), least, most);
  throw new Rejection(BAD_LINE, `${field}: must be a whole number, not ${quote(text)}`, {
    en: `${quote(text)} is not a whole number.`,
    de: `${quote(text)} ist keine ganze Zahl.`,
  });
}

export const LONGEST_DURATION_SECONDS = 365 * 86_400;

/** In seconds. */
export function readDuration(field: string, text: string): number {
  const seconds = parseDuration(text);
  if (seconds === null) {
    throw new Rejection(BAD_LINE, `${field}: must be a duration such as 90s, 10m or 2h, not ${quote(text)}`);
  }
  if (seconds <= LONGEST_DURATION_SECONDS) return seconds;
  throw new Rejection('out-of-range', `${field}: must be at most 365d, not ${quote(text)}`);
}

/** A word, or anything in double quotes, within which a backslash keeps the next character. */
export const WORD = /"((?:[^"\\]|\\.)*)"(?=\s|$)|\S+/;

/** Reads a line from left to right. Whatever does not fit throws a `Rejection` that names the field. */
export class Words {
  /** Says how thousands are written. */
  readonly language: Language;
  #unread: string;

  constructor(line: string, language: Language = 'en') {
    this.language = language;
    this.#unread = line.trim();
  }

  get done(): boolean {
    return this.#unread === '';
  }

  next(field: string): string {
    const match = WORD.exec(this.#unread);
    if (!match) throw missing(field);
    this.#unread = this.#unread.slice(match[0].length).trimStart();
    return match[1]?.replace(/\\(.)/g, '$1') ?? match[0];
  }

  /** A name that may have spaces, and is followed by so many more words. */
  allBut(field: string, following: number): string {
    const parts = [this.next(field)];
    while (!this.done && this.#unread.split(/\s+/).length > following) parts.push(this.next(field));
    return parts.join(' ');
  }

  /** An id of the content, which is lower-case however it is typed. */
  id(field: string): string {
    return this.next(field).toLowerCase();
  }

  choice<T extends string>(field: string, choices: readonly T[]): T {
    return readChoice(field, this.next(field), choices);
  }

  integer(field: string, least: number, most: number): number {
    return readInteger(field, this.next(field), least, most, this.language);
  }

  /** Reads the keywords, such as `account create`, only if they come next. */
  accept(keywords: string): boolean {
    const match = new RegExp(`^${keywords.replaceAll(' ', '\\s+')}(\\s+|$)`, 'i').exec(this.#unread);
    if (match) this.#unread = this.#unread.slice(match[0].length);
    return match !== null;
  }

  /** All that is left, as it was typed. */
  rest(field: string): string {
    if (this.done) throw missing(field);
    const rest = this.#unread;
    this.#unread = '';
    return rest;
  }

  optionalRest(): string | null {
    return this.done ? null : this.rest('');
  }

  end(): void {
    if (this.done) return;
    const en = `${quote(this.#unread)} is more than is needed`;
    throw new Rejection(BAD_LINE, en, { en: `${en}.`, de: `${quote(this.#unread)} ist zu viel.` });
  }
}

/** How a line is written, and what it does. */
export interface Manual {
  usage: string;
  summary: string;
}

export function usageWording(usage: string): Wording {
  return { en: `Usage: ${usage}`, de: `So geht es: ${usage}` };
}

/** Reads the rest of a line. A complaint about its form also shows how it is written. */
export function readByManual<T>(manual: Manual, words: Words, read: (words: Words) => T): T {
  try {
    const value = read(words);
    words.end();
    return value;
  } catch (error) {
    if (!(error instanceof Rejection) || error.code !== BAD_LINE || error.message.includes('. Usage: ')) throw error;
    const [cause, usage] = [error.wording, usageWording(manual.usage)];
    const wording = cause ? { en: `${cause.en} ${usage.en}`, de: `${cause.de} ${usage.de}` } : usage;
    throw new Rejection(BAD_LINE, `${error.message}. Usage: ${manual.usage}`, wording);
  }
}

export function describeManuals(manuals: readonly Manual[]): string {
  return manuals.map(({ usage, summary }) => `${usage}\n    ${summary}`).join('\n');
}
