/**
 * A deep copy of plain data, laid out as if it had been loaded from a save: V8 gives it the same hidden class, with all
 * its fields in one block. Objects that were extended or cloned in other ways make a tick a fifth dearer.
 */
export function plainCopy<T extends object>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
