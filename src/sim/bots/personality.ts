import { z } from 'zod';
import type { Trait } from '../../content/schema/bots.ts';
import { LANGUAGES } from '../../content/schema/common.ts';
import type { Settings } from '../../content/settings.ts';
import { clamp } from '../../kernel/geometry.ts';
import { fraction, type Random } from '../../kernel/random.ts';
import type { BotSheet } from '../../protocol/inputs.ts';

/** Each trait runs from 0 to 1. */
export const personalitySchema = z.strictObject({
  sociability: z.number(),
  groupLoyalty: z.number(),
  aggression: z.number(),
  curiosity: z.number(),
  diligence: z.number(),
  /** Null for the realm's. */
  language: z.enum(LANGUAGES).nullable(),
}) satisfies z.ZodType<Record<Trait, number>>;
export type Personality = z.output<typeof personalitySchema>;

export function drawPersonality(random: Random, settings: Settings, given: Omit<BotSheet, 'intent'>): Personality {
  // Most are middling, and a few are extreme.
  const draw = (): number => Math.round(50 * (fraction(random) + fraction(random))) / 100;
  const { traits, language } = given;
  return {
    sociability: traits.sociability ?? clamp(Math.round(100 * (draw() + settings.bots.sociability - 0.5)) / 100, 0, 1),
    groupLoyalty: traits.groupLoyalty ?? settings.bots.groupLoyalty,
    aggression: traits.aggression ?? draw(),
    curiosity: traits.curiosity ?? draw(),
    diligence: traits.diligence ?? draw(),
    language,
  };
}
