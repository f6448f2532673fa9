// What each character has done toward a monster's death. It counts until the monster dies or gives up.
import type { Character } from '../../../protocol/bodies.ts';
import type { Credit, Monster } from '../state.ts';

export function creditOf(monster: Monster, { id }: Pick<Character, 'id'>): Credit {
  let credit = monster.credits.find((entry) => entry.id === id);
  if (!credit) {
    credit = { id, damage: 0, support: 0 };
    monster.credits.push(credit);
  }
  return credit;
}
