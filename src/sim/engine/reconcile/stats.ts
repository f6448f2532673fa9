// Health, power and gear score follow from the pack, so they are worked out anew.
import { refreshStats } from '../../../rules/condition.ts';
import type { Reconciliation } from './changes.ts';

export function reconcileStats({ content, characters, changes }: Reconciliation): void {
  for (const character of characters) {
    const { maxHealth, power, gearScore } = character;
    refreshStats(content, character);
    if (maxHealth !== character.maxHealth || power !== character.power || gearScore !== character.gearScore)
      changes.note('Characters whose health, power or gear score is worked out anew');
  }
}
