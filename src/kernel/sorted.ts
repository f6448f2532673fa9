interface Identified {
  id: number;
}

/** Lists kept in order of id read the same however they were built, as after loading. */
export function insertById<T extends Identified>(list: T[], entry: T): void {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((list[middle]?.id ?? 0) > entry.id) high = middle;
    else low = middle + 1;
  }
  // By hand: most lists are short, and `splice` makes a new one each time.
  for (let at = list.length; at > low; at--) list[at] = list[at - 1] ?? entry;
  list[low] = entry;
}

export function removeFrom<T>(list: T[], entry: T): void {
  const found = list.indexOf(entry);
  if (found < 0) return;
  for (let at = found + 1; at < list.length; at++) list[at - 1] = list[at] ?? entry;
  list.pop();
}
