import { z } from 'zod';
import { NAME_LETTER } from '../../kernel/names.ts';

export const MAX_LEVEL = 85;
export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

export const id = z
  .string()
  .regex(/^[a-z][a-z0-9-]*$/, 'must be lower-case letters, digits and hyphens, starting with a letter');
export const label = z.string().min(1).max(60);
export const level = z.int().min(1).max(MAX_LEVEL);
export const levelRange = z
  .tuple([level, level])
  .refine(([low, high]) => low <= high, 'the lower level must come first');
export const share = z.number().min(0).max(1);
export const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as "#3a7bd5"');
export const characterName = z
  .string()
  .regex(
    new RegExp(`^[${NAME_LETTER}][${NAME_LETTER}0-9]{1,11}$`),
    'must be 2 to 12 Latin letters and digits, starting with a letter',
  );
export const guildName = z
  .string()
  .regex(
    new RegExp(`^[${NAME_LETTER}](?: ?[${NAME_LETTER}0-9]){1,19}$`),
    'must be 2 to 20 Latin letters and digits, starting with a letter',
  );

/** One of the built-in names, or one that a plug-in adds. The pack's loader checks which. */
export function oneOfOrAdded(builtIn: readonly string[]): z.ZodString {
  return id.meta({ examples: [...builtIn] });
}

export const facing = z
  .int()
  .min(0)
  .max(7)
  .default(1)
  .describe('The direction that it faces, in eighths of a turn from east toward south.');
