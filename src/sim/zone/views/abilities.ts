import type { Ability } from '../../../content/schema/classes.ts';
import type { Character } from '../../../protocol/bodies.ts';
import { buildOf } from '../../../rules/builds.ts';
import type { Zone } from '../zone.ts';

/** With what its talents and gear make of it. */
export interface AbilityView extends Pick<Ability, 'id' | 'target' | 'range' | 'mana'> {
  /** The tick from which it may be used again. */
  readyAt: number;
}

export function abilityViews({ content }: Zone, character: Character): AbilityView[] {
  return buildOf(content, character).abilities.map(({ id, target, range, mana }) => {
    return { id, target, range, mana, readyAt: Math.max(character.readyAt, character.cooldowns[id] ?? 0) };
  });
}
