import { z } from 'zod';
import { LANGUAGES } from '../../content/schema/common.ts';
import { inThousands } from './amounts.ts';

/** A text for a player, in each language. */
export const wordingSchema = z.record(z.enum(LANGUAGES), z.string());
export type Wording = z.output<typeof wordingSchema>;

export const MISSING: Wording = { en: 'Something is missing.', de: 'Da fehlt etwas.' };

export function outOfRange(least: number, most: number): Wording {
  return {
    en: `Give a number from ${inThousands(least, 'en')} to ${inThousands(most, 'en')}.`,
    de: `Gib eine Zahl von ${inThousands(least, 'de')} bis ${inThousands(most, 'de')} an.`,
  };
}

/** For what a player has put into a field. The schema's own message names the field as programs know it. */
export function wordingOfError({ issues: [issue] }: z.ZodError): Wording {
  if (issue?.code === 'too_big') {
    const [en, de] = [inThousands(issue.maximum, 'en'), inThousands(issue.maximum, 'de')];
    if (issue.origin === 'string')
      return { en: `That may have ${en} characters at most.`, de: `Das darf höchstens ${de} Zeichen haben.` };
    return { en: `That may be ${en} at most.`, de: `Das darf höchstens ${de} sein.` };
  }
  if (issue?.code === 'too_small' && issue.origin === 'string') return MISSING;
  if (issue?.code === 'too_small') return { en: 'That number is too small.', de: 'Diese Zahl ist zu klein.' };
  return { en: 'The realm did not understand that.', de: 'Das hat das Reich nicht verstanden.' };
}
