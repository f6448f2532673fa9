import type { Codex } from '../content/content.ts';
import type { Ability } from '../content/schema/classes.ts';
import { ticks } from '../kernel/time.ts';

/** After any ability, all of them wait this long. */
export const SHARED_COOLDOWN = ticks(1.5);

/** The key among a character's cooldowns that all potions share. */
export const POTION_COOLDOWN_KEY = 'potion';
export const HOME_COOLDOWN_KEY = 'home';

const books = new WeakMap<Codex['abilities'], Map<string, Ability[]>>();

/** In the pack's order, those of higher levels included. */
export function abilitiesOf(codex: Codex, characterClass: string): readonly Ability[] {
  let book = books.get(codex.abilities);
  if (!book) {
    book = new Map();
    for (const ability of codex.abilities.values())
      book.set(ability.class, [...(book.get(ability.class) ?? []), ability]);
    books.set(codex.abilities, book);
  }
  return book.get(characterClass) ?? [];
}
