import type { JSX } from 'preact';
import type { Ability } from '../../../src/content/schema/classes.ts';
import { TEXT } from '../text/text.ts';

/** Its cost, reach and times. */
export function AbilityFacts({ ability }: { ability: Ability }): JSX.Element {
  const { mana, range, radius, target, castSeconds, cooldownSeconds } = ability;
  const facts = [
    mana > 0 && TEXT.ability.mana(mana),
    range > 0 && TEXT.ability.range(range),
    radius > 0 && (target === 'party' ? TEXT.ability.party : TEXT.ability.radius)(radius),
    TEXT.ability.cast(castSeconds),
    cooldownSeconds > 0 && TEXT.ability.cooldown(cooldownSeconds),
  ];
  return <p class="dim">{facts.filter(Boolean).join(' · ')}</p>;
}
