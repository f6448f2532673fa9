/** Keys and indexes that lead to one field of a map's description. */
export type FieldPath = (string | number)[];

/** A description that fits its schema but cannot be built. */
export class MapError extends Error {
  readonly path: FieldPath;

  constructor(path: FieldPath, message: string) {
    super(message);
    this.name = 'MapError';
    this.path = path;
  }
}
