// Stored data is versioned in slices: parts that have a schema each, and may hold other slices.
import { z } from 'zod';

/** From one version of a slice to the next. */
export interface MigrationStep {
  change: string;
  /** It must be pure. Slices within the value are still as they were stored, and are upgraded afterwards. */
  up(old: unknown): unknown;
}

export interface Slice {
  name: string;
  /** Of its newest version. A value is of this slice wherever this very schema describes it. */
  schema: z.ZodType;
  /** The first leads from version 1 to 2. */
  steps: readonly MigrationStep[];
}

/** By slice. One that is left out is at version 1. */
export type Versions = Readonly<Record<string, number>>;

export function versionsOf(slices: readonly Slice[]): Versions {
  return Object.fromEntries(slices.map(({ name, steps }) => [name, steps.length + 1]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function mapValues(object: Record<string, unknown>, map: (value: unknown, key: string) => unknown): unknown {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
}

function takesTag(option: z.core.SomeType, key: string, tag: unknown): boolean {
  if (option instanceof z.ZodUnion) return option.options.some((inner) => takesTag(inner, key, tag));
  return option instanceof z.ZodObject && z.safeParse(option.shape[key], tag).success;
}

/**
 * A copy of a value that was stored under these versions, with every slice in it at its newest.
 * What does not fit the schema is left as it is, for the schema to find.
 */
export function upgrade(slices: readonly Slice[], stored: Versions, root: z.ZodType, data: unknown): unknown {
  const due = new Map<z.core.SomeType, readonly MigrationStep[]>();
  for (const { name, schema, steps } of slices)
    due.set(schema, [...(due.get(schema) ?? []), ...steps.slice((stored[name] ?? 1) - 1)]);
  if ([...due.values()].every((steps) => steps.length === 0)) return data;

  function visit(schema: z.core.SomeType | undefined, old: unknown): unknown {
    if (!schema || old === null || old === undefined) return old;
    const value = (due.get(schema) ?? []).reduce<unknown>((earlier, { up }) => up(earlier), old);
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodReadonly)
      return visit(schema.unwrap(), value);
    if (schema instanceof z.ZodArray && Array.isArray(value)) return value.map((each) => visit(schema.element, each));
    if (!isObject(value)) return value;
    if (schema instanceof z.ZodObject) return mapValues(value, (each, key) => visit(schema.shape[key], each));
    if (schema instanceof z.ZodRecord) return mapValues(value, (each) => visit(schema.valueType, each));
    if (!(schema instanceof z.ZodDiscriminatedUnion)) return value;
    const key = schema.def.discriminator;
    return visit(
      schema.options.find((option) => takesTag(option, key, value[key])),
      value,
    );
  }
  return visit(root, data);
}

/** A step for values of this old shape. Any other is left as it is, for the new schema to name. */
export function upFrom<T>(old: z.ZodType<T>, up: (value: T) => unknown): (value: unknown) => unknown {
  return (value) => {
    const { data } = old.safeParse(value);
    return data === undefined ? value : up(data);
  };
}

export function renameField(from: string, to: string): (value: unknown) => unknown {
  return upFrom(z.looseObject({}), ({ [from]: value, ...old }) => ({ ...old, [to]: value }));
}

export function withNewFields(fields: object): (value: unknown) => unknown {
  return upFrom(z.looseObject({}), (old) => ({ ...old, ...structuredClone(fields) }));
}
