import { z } from 'zod';
import { settingsFileSchema } from '../../src/content/pack/load-settings.ts';
import { playerCommandSchema } from '../../src/features/schemas.ts';
import { code, table } from './markdown.mjs';

const asJson = (schema) => z.toJSONSchema(schema, { io: 'input' });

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

/** Ranges, defaults and meanings all come from the schema. */
function settingRows(schema, path = []) {
  return Object.entries(schema.properties).flatMap(([key, field]) => {
    const here = [...path, key];
    if (field.properties) return settingRows(field, here);
    const fallback = field.default === undefined ? '' : code(JSON.stringify(field.default).replaceAll('"', ''));
    return [[code(here.join('.')), fallback, valuesOf(field), field.description]];
  });
}

export function settingTable() {
  return table(['Setting', 'Default', 'Values', 'Meaning'], settingRows(asJson(settingsFileSchema)));
}

function fieldValuesOf(schema) {
  const { type, anyOf, items, properties, maxLength, maxItems } = schema;
  if (anyOf) return anyOf.map(fieldValuesOf).join(', or ');
  if (type === 'null') return '`null`';
  if (type === 'array') return `a list of up to ${maxItems} ${fieldValuesOf(items)}`;
  if (type === 'object') return code(`{ ${Object.keys(properties).join(', ')} }`);
  if (maxLength) return `text of up to ${maxLength} characters`;
  return type === 'integer' && (schema.minimum ?? -2) < -1 ? 'a whole number' : valuesOf(schema);
}

function fieldsOf({ properties: { type: _, ...fields }, required }) {
  return Object.entries(fields).map(([name, field]) => {
    const meaning = field.description ?? field.anyOf?.[0].description;
    return `${code(required.includes(name) ? name : `${name}?`)}: ${fieldValuesOf(field)}.${meaning ? ` ${meaning}` : ''}`;
  });
}

const optionsOf = (schema) => schema.oneOf?.flatMap(optionsOf) ?? schema;

export function commandTable() {
  const rows = optionsOf(asJson(playerCommandSchema)).map((command) => [
    code(command.properties.type.const),
    command.description,
    fieldsOf(command).join('<br>'),
  ]);
  return table(['`type`', 'Does', 'Fields'], rows);
}
