/** A deep copy of plain data, as a save would give it back: without the fields that are undefined. */
export function plainCopy<T extends object>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}
