/** Names are ASCII, and a packet cuts them to so many letters. */
export const NAME_LETTERS = 10;
export const GUILD_NAME_LETTERS = 8;

/** The one that a client means by a name that may have been cut. A whole name wins over a cut one. */
export function findByName<T extends { name: string }>(
  candidates: readonly T[],
  shown: string,
  letters = NAME_LETTERS,
): T | undefined {
  const wanted = shown.toLowerCase();
  return (
    candidates.find(({ name }) => name.toLowerCase() === wanted) ??
    candidates.find(({ name }) => name.slice(0, letters).toLowerCase() === wanted)
  );
}
