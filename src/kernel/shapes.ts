// V8 reads a field fast where all the objects that come by have one hidden class, or shape.
import { cached } from './cached.ts';

const blanks = new Map<string, string>();

/**
 * A shallow copy, in the shape of every other with the same keys.
 * `JSON.parse` puts all the fields in one block, and one that began as null takes any value without a change of shape.
 */
export function shaped<T extends object>(record: T): T {
  const keys = Object.keys(record);
  const blank = cached(blanks, keys.join(), () => JSON.stringify(Object.fromEntries(keys.map((key) => [key, null]))));
  return Object.assign(JSON.parse(blank), record);
}

/** V8 keeps one copy of each property name, which it compares by address and not letter by letter. */
function interned(value: unknown): unknown {
  return typeof value === 'string' ? Object.keys({ __proto__: null, [value]: true })[0] : value;
}

/** A `shaped` copy of something read from a file, with all these keys. Those that it lacks are undefined. */
export function padded<T extends object>(record: T, keys: readonly string[]): T {
  const copy = shaped({ ...Object.fromEntries(keys.map((key) => [key, undefined])), ...record });
  for (const [key, value] of Object.entries(record)) Reflect.set(copy, key, interned(value));
  return copy;
}

/** Copies that all have one shape. */
export function alike<T extends object>(records: readonly T[]): T[] {
  const keys = [...new Set(records.flatMap(Object.keys))];
  return records.map((record) => padded(record, keys));
}
