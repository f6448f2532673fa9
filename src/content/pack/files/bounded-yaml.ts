// Parses YAML within limits, so that a small file cannot cost the stack, all memory or hours.
import {
  Composer,
  type CST,
  Document,
  isAlias,
  isCollection,
  isNode,
  isPair,
  Lexer,
  type LineCounter,
  Parser,
  YAMLParseError,
} from 'yaml';

export const DEEPEST_YAML = 32;
/** The parser compares each key of a mapping with all those before it. */
export const MOST_KEYS = 5000;
/** It looks for each alias among all of these, too. */
export const MOST_ANCHORS_AND_ALIASES = 2000;
/** With every alias written out. */
const MOST_VALUES = 250_000;

const TOO_DEEP = `this is nested more than ${DEEPEST_YAML} deep`;

export class LimitExceeded extends Error {
  override readonly name = 'BeyondLimit';
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

function isMapping(token: CST.Token | undefined): token is CST.BlockMap | CST.FlowCollection {
  return token?.type === 'block-map' || (token?.type === 'flow-collection' && token.start.source === '{');
}

function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // Besides the collections, the stack holds the document and perhaps a scalar. `measure` is exact.
    if (parser.stack.length > DEEPEST_YAML + 2) throw new LimitExceeded(TOO_DEEP, parser.offset);
    const top = parser.stack.at(-1);
    // The last item may be no more than a comment.
    if (isMapping(top) && top.items[MOST_KEYS]?.key) {
      throw new LimitExceeded(`this mapping has more than ${MOST_KEYS} keys`, top.offset);
    }
  }
  yield* parser.end();
}

interface Extent {
  values: number;
  depth: number;
}

const NOTHING: Extent = { values: 0, depth: 0 };

/** Works out how large the document is with its aliases written out, without writing them out. */
function measure(document: Document): void {
  /** Null while the walk is still inside the anchor's value. */
  const anchors = new Map<string, Extent | null>();
  let references = 0;

  const sumOf = (parts: readonly unknown[]): Extent =>
    parts
      .map(extentOf)
      .reduce(
        (sum, { values, depth }) => ({ values: sum.values + values, depth: Math.max(sum.depth, depth) }),
        NOTHING,
      );

  function extentOf(node: unknown): Extent {
    if (isPair(node)) return sumOf([node.key, node.value]);
    if (!isNode(node)) return NOTHING;
    const beyond = (message: string): LimitExceeded => new LimitExceeded(message, node.range?.[0] ?? 0);
    if ((isAlias(node) || node.anchor) && ++references > MOST_ANCHORS_AND_ALIASES) {
      throw beyond(`the file has more than ${MOST_ANCHORS_AND_ALIASES} anchors and aliases`);
    }
    if (isAlias(node)) {
      const extent = anchors.get(node.source);
      if (extent === null) throw beyond('this alias is part of the value that it stands for');
      return extent ?? NOTHING;
    }
    if (node.anchor) anchors.set(node.anchor, null);
    const inner = isCollection(node) ? sumOf(node.items) : NOTHING;
    const extent = { values: inner.values + 1, depth: inner.depth + Number(isCollection(node)) };
    if (extent.depth > DEEPEST_YAML) throw beyond(TOO_DEEP);
    if (extent.values > MOST_VALUES)
      throw beyond(`this has more than ${MOST_VALUES} values, counting those of aliases`);
    // If the name was used again further in, later aliases mean that value.
    if (node.anchor && anchors.get(node.anchor) === null) anchors.set(node.anchor, extent);
    return extent;
  }

  extentOf(document.contents);
}

/** Like the library's `parseDocument`. Throws `BeyondLimit`. */
export function parseBoundedYaml(text: string, lines: LineCounter): Document {
  const composer = new Composer({ merge: true, logLevel: 'error' });
  const [document = new Document(), second] = composer.compose(tokensOf(text, lines), true, text.length);
  if (second) document.errors.push(new YAMLParseError([second.range[0], second.range[1]], 'MULTIPLE_DOCS', ''));
  measure(document);
  return document;
}
