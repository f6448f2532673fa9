/** Most bodies have no auras and no attackers. One list for them all stays in the processor's cache. */
export const EMPTY: readonly never[] = [];

export function orEmpty<T>(list: readonly T[]): readonly T[] {
  return list.length > 0 ? list : EMPTY;
}
