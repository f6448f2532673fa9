import { z } from 'zod';
import { adviceOn } from './suggestion.ts';

/** The keys and list positions that lead to a value. */
export type FieldPath = readonly PropertyKey[];

export interface Problem {
  file: string;
  /** From 1. A problem with the file as a whole is on line 1. */
  line: number;
  /** Empty for a problem with the file as a whole. */
  field: string;
  message: string;
}

/** Everything that is wrong with a pack, a settings file or a catalog. */
export class ContentError extends Error {
  override readonly name = 'ContentError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    // A piece of gear stands for dozens of items, which would all report the same mistake.
    const distinct = [...new Map(problems.map((problem) => [printed(problem), problem])).values()];
    distinct.sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);
    super(distinct.map(printed).join('\n'));
    this.problems = distinct;
  }
}

function printed({ file, line, field, message }: Problem): string {
  return `${file}:${line}: ${withField(field, message)}`;
}

function withField(field: string, message: string): string {
  return field === '' ? message : `${field}: ${message}`;
}

const LONGEST_QUOTE = 60;

/** Someone else's text, made short and kept on one line. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** As in `effects[0].power`. */
export function fieldName(path: FieldPath): string {
  const steps = path.map((key) => {
    if (typeof key === 'number') return `[${key}]`;
    const name = String(key);
    return `.${name.length <= LONGEST_QUOTE && /^[\w.-]+$/.test(name) ? name : quote(name)}`;
  });
  return steps.join('').replace(/^\./, '');
}

export interface Fault {
  path: FieldPath;
  message: string;
}

const KINDS_OF_VALUE: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of "key: value" pairs',
  record: 'a set of "key: value" pairs',
};

function causeOf(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_key') return issue.issues.map(causeOf).join('; ');
  if (issue.code === 'invalid_type' && issue.message.startsWith('Invalid input')) {
    if (issue.message.endsWith('received undefined')) return 'is missing';
    const expected = KINDS_OF_VALUE[issue.expected] ?? issue.expected;
    return issue.message.endsWith('received null') ? `is empty, but must be ${expected}` : `must be ${expected}`;
  }
  return issue.message
    .replace(/^Invalid (?:option|input): expected/, 'must be')
    .replace(/^Invalid discriminator value\. Expected/, 'must be one of')
    .replace(/^Too (?:small|big): expected \w+ to/, 'must')
    .replace('>=', 'at least ')
    .replace('<=', 'at most ')
    .replace(/be >(?=-?\d)/, 'be more than ');
}

const KNOWN_FIELDS = 'Known fields: ';

/** For `safeParse`. Only while parsing does zod tell which fields it would have known, so they are kept in the message. */
export const TELLING: z.core.ParseContext<z.core.$ZodIssue> = {
  error: ({ code, inst }) =>
    code === 'unrecognized_keys' && inst instanceof z.ZodObject
      ? KNOWN_FIELDS + Object.keys(inst.shape).join()
      : undefined,
};

function adviceOnField(key: string, { message }: z.core.$ZodIssue): string {
  if (/^\d{3}$/.test(key)) return '; if it is the end of a number, write that without a comma';
  return message.startsWith(KNOWN_FIELDS) ? adviceOn(key, message.slice(KNOWN_FIELDS.length).split(',')) : '';
}

/** One fault for each field that a schema rejected. */
export function faultsOf(error: z.ZodError): Fault[] {
  return error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({
          path: [...issue.path, key],
          message: `is not a known field${adviceOnField(key, issue)}`,
        }))
      : [{ path: issue.path, message: causeOf(issue) }],
  );
}

/** A `field: cause` text for each field that a schema rejected. */
export function describeIssues(error: z.ZodError): string[] {
  return faultsOf(error).map(({ path, message }) => withField(fieldName(path), message));
}
