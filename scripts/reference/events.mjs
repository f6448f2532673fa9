import ts from 'typescript';
import { FEATURES } from '../../src/features/index.ts';
import { CORE_EVENTS } from '../../src/protocol/events.ts';
import { code, table } from './markdown.mjs';
import { checker, exported } from './program.mjs';

const LISTED = [...CORE_EVENTS, ...FEATURES.flatMap(({ events = [] }) => events)];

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
  const unlisted = names.find((name) => !LISTED.includes(name));
  if (unlisted) throw new Error(`No feature has ${unlisted} among its "events", so no plug-in could hear it.`);
  return [names.sort().map(code).join(', '), fields.join(', '), commentOn(event)];
}

export function eventTable() {
  const { types } = checker.getDeclaredTypeOfSymbol(exported('src/protocol/events.ts', 'GameEvent'));
  return table(
    ['Type', 'Fields', 'Notes'],
    types.map(eventRow).sort(([one], [other]) => (one < other ? -1 : 1)),
  );
}
