// How a bot's traits draw it to one specialisation or talent.
import { TRAITS, type Trait } from '../../content/schema/bots.ts';
import { pickWeighted, type Random } from '../../kernel/random.ts';
import type { Personality } from './personality.ts';

/** Most traits are middling, so a small lean must count for much. */
const SHARPNESS = 8;
const LEAST_APPEAL = 0.05;

function appealOf(traits: Partial<Record<Trait, number>>, personality: Personality): number {
  const lean = TRAITS.reduce((sum, trait) => sum + (traits[trait] ?? 0) * (personality[trait] - 0.5), 0);
  return Math.max(LEAST_APPEAL, 1 + SHARPNESS * lean);
}

export function chooseByNature<T extends { traits: Partial<Record<Trait, number>> }>(
  random: Random,
  personality: Personality,
  options: readonly T[],
): T | undefined {
  return pickWeighted(random, options, ({ traits }) => appealOf(traits, personality));
}
