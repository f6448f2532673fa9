// Writes docs/reference.md from the code. With --check, it only says whether the page is current.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { z } from 'zod';
import { LINE_KINDS } from '../src/console/parse.ts';
import { settingsFileSchema } from '../src/content/pack/load-settings.ts';
import { typedCommandHelp } from '../src/game/typed-commands.ts';

const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const PAGE = inRoot('docs/reference.md');
const SETTINGS = inRoot('src/content/pack/load-settings.ts');
const EVENTS = inRoot('src/protocol/events.ts');

const { config } = ts.readConfigFile(inRoot('tsconfig.json'), ts.sys.readFile);
const program = ts.createProgram([SETTINGS, EVENTS], ts.parseJsonConfigFileContent(config, ts.sys, inRoot('')).options);
const checker = program.getTypeChecker();

const code = (text) => `\`${text}\``;

function table(heads, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(heads), `|${'---|'.repeat(heads.length)}`, ...rows.map(line)].join('\n');
}

function exportedType(file, name) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  return checker.getDeclaredTypeOfSymbol(checker.tryGetMemberInModuleExports(name, module));
}

function valuesOf(schema) {
  const { type, anyOf, enum: choices, minimum, exclusiveMinimum, maximum } = schema;
  if (anyOf) return valuesOf(anyOf[0]);
  if (choices) return choices.map(code).join(', ');
  if (type === 'boolean') return '`true`, `false`';
  if (type === 'array') return schema.prefixItems ? `two of ${valuesOf(schema.prefixItems[0])}` : 'a list';
  if (type !== 'number' && type !== 'integer') return 'text';
  const most = maximum < Number.MAX_SAFE_INTEGER ? ` to ${maximum}` : minimum === undefined ? '' : ' or more';
  return `${minimum ?? `above ${exclusiveMinimum}`}${most}${type === 'integer' ? ', whole' : ''}`;
}

/** Ranges and defaults come from the schema, and meanings from its comments. A group's comment serves its members. */
function settingRows(schema, type, path = [], inherited = '') {
  return Object.entries(schema.properties).flatMap(([key, field]) => {
    const symbol = checker.getNonNullableType(type).getProperty(key);
    const meaning = ts.displayPartsToString(symbol.getDocumentationComment(checker)) || inherited;
    const here = [...path, key];
    if (field.properties) return settingRows(field, checker.getTypeOfSymbol(symbol), here, meaning);
    if (!meaning) throw new Error(`The setting ${here.join('.')} has no comment.`);
    const fallback = field.default === undefined ? '' : code(JSON.stringify(field.default).replaceAll('"', ''));
    return [[code(here.join('.')), fallback, valuesOf(field), meaning]];
  });
}

const literalsOf = (type) =>
  (type.isUnion() ? type.types : [type]).filter((each) => each.isStringLiteral()).map(({ value }) => value);

function commentOn(event) {
  const literal = event.getProperty('type').valueDeclaration.parent;
  const lines = literal.getSourceFile().text.slice(0, literal.getStart()).split('\n');
  return /^\s*\/\*\* (.*) \*\/$/.exec(lines.at(-2))?.[1] ?? '';
}

function eventRow(event) {
  const [names, fields] = [[], []];
  for (const field of event.getProperties()) {
    const choices = literalsOf(checker.getTypeOfSymbol(field));
    const name = code(field.name + (field.flags & ts.SymbolFlags.Optional ? '?' : ''));
    if (field.name === 'type') names.push(...choices);
    else if (choices.length > 1) fields.push(`${name} (${choices.sort().join(', ')})`);
    else if (choices[0] !== '') fields.push(name);
  }
  return [names.sort().map(code).join(', '), fields.join(', '), commentOn(event)];
}

const settings = settingRows(
  z.toJSONSchema(settingsFileSchema, { io: 'input' }),
  exportedType(SETTINGS, 'SettingsInput'),
);
const lines = LINE_KINDS.map(({ usage, summary }) => [code(usage), summary]);
const commands = [...typedCommandHelp(null).matchAll(/^(.+)\n +(.+)$/gm)].map(([, usage, does]) => [code(usage), does]);
const events = exportedType(EVENTS, 'GameEvent')
  .types.map(eventRow)
  .sort(([one], [other]) => (one < other ? -1 : 1));

const page = `# Reference

\`npm run reference\` writes this page from the code, and CI fails if the two differ. For flags, see \`muster COMMAND --help\`.

## Settings

A dotted name is a nested key of the [settings file](operating.md#change-the-settings).

${table(['Setting', 'Default', 'Values', 'Meaning'], settings)}

## Console lines

[The console](console.md) explains where they are typed, and how.

${table(['Line', 'Does'], lines)}

## Players' commands

${table(['Command', 'Does'], commands)}

## Events

Each has a \`type\`, and in scripts, \`--events\` files and the library also \`t\`, the realm seconds since the run began. \`actor\` and \`target\` are names. Where no \`actor\` is listed, it is empty. A field marked \`?\` may be missing.

${table(['Type', 'Fields', 'Notes'], events)}
`;

if (!process.argv.includes('--check')) writeFileSync(PAGE, page);
else if (readFileSync(PAGE, 'utf8').replaceAll('\r\n', '\n') !== page) {
  console.error('docs/reference.md is out of date. Run "npm run reference".');
  process.exitCode = 1;
}
