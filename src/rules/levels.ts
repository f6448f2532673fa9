import { MAX_LEVEL } from '../content/schema/common.ts';

/** Health and power grow by this one curve, for characters and monsters alike. */
export function strengthAt(level: number): number {
  const gained = level - 1;
  return 1 + 0.2 * gained + 0.004 * gained * gained;
}

function experienceForEqual(level: number): number {
  return 20 + 5 * level;
}

/** From five kills for the second level to about 850 for the last. */
export function experienceToLeave(level: number): number {
  if (level >= MAX_LEVEL) return 0;
  return experienceForEqual(level) * Math.floor(2 + 3 * level + (level * level) / 12);
}

/** A monster this many levels below a character gives nothing, and leaves it alone. */
export const TRIVIAL_LEVEL_GAP = 10;

export function experienceForKill(level: number, monsterLevel: number, toughness: number): number {
  const gap = Math.min(4, monsterLevel - level);
  if (level >= MAX_LEVEL || gap <= -TRIVIAL_LEVEL_GAP) return 0;
  return Math.round(experienceForEqual(monsterLevel) * (1 + gap / TRIVIAL_LEVEL_GAP) * Math.min(toughness, 20));
}

/** Blows against a higher level are weaker, and against a lower one stronger. */
export function levelAdvantage(attackerLevel: number, defenderLevel: number): number {
  return Math.min(1.5, Math.max(0.4, 1 + 0.04 * (attackerLevel - defenderLevel)));
}
