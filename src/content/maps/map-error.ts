/** Keys and indexes that lead to one field of a map's description. */
export type FieldPath = (string | number)[];

/** A description that fits its schema but cannot be built. */
export class MapError extends Error {
  readonly path: FieldPath;
  /** More faults that were found at the same time. */
  readonly others: readonly MapError[];

  constructor(path: FieldPath, message: string, others: readonly MapError[] = []) {
    super(message);
    this.name = 'MapError';
    this.path = path;
    this.others = others;
  }
}
