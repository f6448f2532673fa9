/** Appends to a list that keeps only its newest `limit` entries. */
export function remember<T>(list: T[], entry: T, limit: number): void {
  list.push(entry);
  if (list.length > limit) list.shift();
}
