/** The letters that a name may have, for a character class: those of the Latin alphabets of Europe. */
export const NAME_LETTER = 'A-Za-zÀ-ÖØ-öø-ıĴ-ķĹ-ľŁ-ňŊ-ž';

/** Some keyboards send an accent apart from its letter. */
export function composed(name: string): string {
  return name.normalize('NFC');
}

/** The form in which names are compared. */
export function nameKey(name: string): string {
  return composed(name).toLowerCase();
}
