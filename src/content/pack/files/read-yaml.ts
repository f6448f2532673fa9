import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  visit,
  type YAMLError,
  YAMLParseError,
} from 'yaml';
import { messageOf } from '../../../kernel/errors.ts';
import { composed } from '../../../kernel/names.ts';
import { keep, recall } from '../../prebuilt.ts';
import { type FieldPath, fieldName, type Problem } from '../problems.ts';
import { LimitExceeded, parseBoundedYaml } from './bounded-yaml.ts';
import { Origin } from './origin.ts';
import { MEGABYTE } from './read-bounded.ts';
import { NOT_TEXT, readText } from './read-text.ts';

export const MOST_YAML_BYTES = MEGABYTE;
const MOST_REPEATS_NAMED = 20;

/** These hold paths or passwords, which must stay exactly as they are written. */
const VERBATIM_FIELDS = ['extends', 'tiles', 'nats', 'postgres'];

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'there is no permission to read it',
};

/** What pasting and saving do to a file, and the parser would report as something else or not at all. */
const PITFALLS: readonly [RegExp, string][] = [
  NOT_TEXT,
  [/^ *(?:- )?(?:-|[\w.-]+:)?\u00A0/m, 'this line has a no-break space where a plain space belongs'],
  [/^```/m, 'remove this Markdown fence'],
  [/^[ \t]*\/\//m, 'a comment starts with "#", not with "//"'],
];

export function describeReadError(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return READ_FAILURES[code] ?? messageOf(error);
}

function offsetOf(document: Document, path: FieldPath): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    node = isSeq(node) && typeof step === 'number' ? node.items[step] : pair?.value;
    const start = pair?.key ?? node;
    if (!isNode(start) || !start.range) break;
    offset = start.range[0];
  }
  return offset;
}

function keyAt(document: Document, offset: number): string {
  let name = '';
  visit(document, {
    Pair(_, { key }): void {
      if (isScalar(key) && key.range?.[0] === offset) name = fieldName([String(key.value)]);
    },
  });
  return name;
}

/** In `[1,000]` the parser finds the numbers 1 and 0, and in `1.000` the number 1. Neither is what anyone means. */
function refuseSeparators(document: Document, refuse: (message: string, offset: number) => void): void {
  visit(document, {
    Scalar(key, { value, source = '', range }): void {
      if (typeof value !== 'number' || key === 'key' || !range) return;
      if (/^[1-9]\d{0,2}\.000$/.test(source))
        refuse(`write ${source} as ${source.replace('.', '')} or as ${value}`, range[0]);
      else if (/^0\d\d$/.test(source))
        refuse(`write numbers without commas or leading zeros; ${source} reads as ${value}`, range[0]);
    },
  });
}

/** Some editors write an accent apart from its letter. Names and texts must mean the same either way. */
function composeAccents(document: Document): void {
  visit(document, {
    Pair(_, { key }, ancestors): symbol | undefined {
      const isTopLevel = ancestors.at(-1) === document.contents;
      return isTopLevel && isScalar(key) && VERBATIM_FIELDS.includes(String(key.value)) ? visit.SKIP : undefined;
    },
    Scalar(_, scalar): void {
      if (typeof scalar.value === 'string') scalar.value = composed(scalar.value);
    },
  });
}

/** The parser finds repeated keys, but not those that differed only until their accents were composed. */
function noteRepeatedKeys(document: Document): void {
  const known = new Set(document.errors.map(({ pos }) => pos[0]));
  visit(document, {
    Map(_, { items }): void {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key) || typeof key.value !== 'string' || !key.range) continue;
        if (seen.has(key.value) && !known.has(key.range[0]))
          document.errors.push(new YAMLParseError([key.range[0], key.range[1]], 'DUPLICATE_KEY', ''));
        seen.add(key.value);
      }
    },
  });
}

function explain(document: Document, error: YAMLError): Pick<Problem, 'field' | 'message'> {
  if (error.code === 'DUPLICATE_KEY') return { field: keyAt(document, error.pos[0]), message: 'is given twice' };
  if (error.code === 'MULTIPLE_DOCS') return { field: '', message: 'a second document begins here; remove the "---"' };
  return { field: '', message: `not valid YAML: ${error.message}` };
}

/** Only a problem needs a line, so the text is parsed again for the first. */
function originOf(name: string, text: string, data: unknown, problems: Problem[]): Origin {
  const lines = new LineCounter();
  let document: Document | undefined;
  const lineOf = (path: FieldPath): number => {
    if (!document) {
      document = parseBoundedYaml(text, lines);
      composeAccents(document);
    }
    return lines.linePos(offsetOf(document, path)).line;
  };
  return new Origin({ name, lineOf, problems }, structuredClone(data));
}

/** Reads a YAML or JSON file. Null, with the reason added to `problems`, if it cannot be used. */
export function readYaml(file: string, problems: Problem[]): Origin | null {
  const refuse = (message: string, line = 1): null => {
    problems.push({ file, line, field: '', message });
    return null;
  };

  let text: string;
  try {
    text = readText(file, MOST_YAML_BYTES);
  } catch (error) {
    return refuse(describeReadError(error));
  }
  const known = recall('yaml', text);
  if (known !== undefined) return originOf(file, text, known, problems);
  for (const [pattern, cause] of PITFALLS) {
    const index = text.search(pattern);
    if (index >= 0) return refuse(cause, text.slice(0, index).split('\n').length);
  }

  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  let document: Document;
  try {
    document = parseBoundedYaml(text, lineCounter);
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error;
    return refuse(error.message, lineAt(error.offset));
  }
  // After a slip in the syntax, the parser's further complaints are mostly echoes of it.
  const slip = document.errors.find((error) => error.code !== 'DUPLICATE_KEY');
  const slipLine = slip ? lineAt(slip.pos[0]) : 0;
  // Tabs are fine in JSON. Elsewhere the parser stumbles over them, often without naming them.
  if (/^ *\t/.test(text.split('\n')[slipLine - 1] ?? '') && !/^\s*[[{]/.test(text))
    return refuse('this line is indented with a tab; use spaces', slipLine);
  composeAccents(document);
  noteRepeatedKeys(document);
  for (const error of slip ? [slip] : document.errors.slice(0, MOST_REPEATS_NAMED)) {
    problems.push({ file, line: lineAt(error.pos[0]), ...explain(document, error) });
  }
  if (document.errors.length > 0) return null;
  const problemsBefore = problems.length;
  refuseSeparators(document, (message, offset) => refuse(message, lineAt(offset)));

  let data: unknown;
  try {
    // What aliases may cost has been checked more exactly than the library would.
    data = document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    return refuse(`not valid YAML: ${messageOf(error)}`);
  }
  if (data === null) return refuse('the file is empty, or holds only comments');
  if (problems.length === problemsBefore) keep('yaml', text, data);
  return originOf(file, text, data, problems);
}
