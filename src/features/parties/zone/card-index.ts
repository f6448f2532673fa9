import { insertById, removeFrom } from '../../../kernel/sorted.ts';
import type { PartyCard } from '../protocol.ts';

/** Finds the party of a character among a zone's copies. */
export class PartyCardIndex {
  readonly #cards: PartyCard[];
  readonly #byMember = new Map<number, PartyCard>();

  constructor(cards: PartyCard[]) {
    this.#cards = cards;
    for (const card of cards) this.#index(card);
  }

  of(character: number): PartyCard | undefined {
    return this.#byMember.get(character);
  }

  /** Returns the card that it had. */
  replace(party: number, card: PartyCard | null): PartyCard | undefined {
    const old = this.#cards.find(({ id }) => id === party);
    if (old) {
      removeFrom(this.#cards, old);
      for (const { id } of old.members) if (this.#byMember.get(id) === old) this.#byMember.delete(id);
    }
    if (card) {
      insertById(this.#cards, card);
      this.#index(card);
    }
    return old;
  }

  #index(card: PartyCard): void {
    for (const { id } of card.members) this.#byMember.set(id, card);
  }
}
