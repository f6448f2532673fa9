interface Identified {
  id: number;
}

/** Lists kept in order of id read the same however they were built, as after loading. */
export function insertById<T extends Identified>(list: T[], entry: T): void {
  let at = list.length;
  while (at > 0 && (list[at - 1]?.id ?? 0) > entry.id) at--;
  if (at === list.length) list.push(entry);
  else list.splice(at, 0, entry);
}

export function removeFrom<T>(list: T[], entry: T): void {
  const at = list.indexOf(entry);
  if (at >= 0) list.splice(at, 1);
}
