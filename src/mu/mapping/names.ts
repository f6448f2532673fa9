import { nameKey } from '../../kernel/names.ts';

/** A packet has room for so many bytes of a name. */
export const NAME_BYTES = 10;
export const GUILD_NAME_BYTES = 8;

/** As a client shows it: cut between two letters. */
export function cutName(name: string, bytes = NAME_BYTES): string {
  return name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(bytes)).read);
}

export function isShownAs(name: string, shown: string, bytes: number): boolean {
  return nameKey(cutName(name, bytes)) === nameKey(shown);
}

/** The one that a client means by a name that may have been cut. A whole name wins over a cut one. */
export function findByName<T extends { name: string }>(
  candidates: readonly T[],
  shown: string,
  bytes = NAME_BYTES,
): T | undefined {
  return (
    candidates.find(({ name }) => nameKey(name) === nameKey(shown)) ??
    candidates.find(({ name }) => isShownAs(name, shown, bytes))
  );
}
