// V8 reads a field fast where all the objects that come by have one hidden class, or shape.

/** V8 keeps one copy of each property name, which it compares by address and not letter by letter. */
function interned(value: unknown): unknown {
  return typeof value === 'string' ? Object.keys({ __proto__: null, [value]: true })[0] : value;
}

/**
 * A shallow copy, in the shape of every other with these keys. Those that it lacks are undefined.
 * `JSON.parse` puts all the fields in one block, and one that began as null takes any value without a change of shape.
 */
export function shaped<T extends object>(record: T, keys: readonly string[] = Object.keys(record)): T {
  const copy = JSON.parse(`{${keys.map((key) => `"${key}":null`).join()}}`);
  for (const key of keys) copy[key] = interned(Reflect.get(record, key));
  return copy;
}

/** Copies that all have one shape. */
export function alike<T extends object>(records: readonly T[]): T[] {
  const keys = [...new Set(records.flatMap(Object.keys))];
  return records.map((record) => shaped(record, keys));
}
