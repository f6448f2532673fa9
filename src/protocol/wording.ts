import { z } from 'zod';
import { LANGUAGES } from '../content/schema/common.ts';

/** A text for a player, in each language. */
export const wordingSchema = z.record(z.enum(LANGUAGES), z.string());
export type Wording = z.output<typeof wordingSchema>;

export const MISSING: Wording = { en: 'Something is missing.', de: 'Da fehlt etwas.' };

export function outOfRange(least: number, most: number): Wording {
  return {
    en: `Give a number from ${least.toLocaleString('en')} to ${most.toLocaleString('en')}.`,
    de: `Gib eine Zahl von ${least.toLocaleString('de')} bis ${most.toLocaleString('de')} an.`,
  };
}

/** For what a player has put into a field. The schema's own message names the field as programs know it. */
export function wordingOfError({ issues: [issue] }: z.ZodError): Wording {
  if (issue?.code === 'too_big') {
    const [en, de] = [issue.maximum.toLocaleString('en'), issue.maximum.toLocaleString('de')];
    if (issue.origin === 'string')
      return { en: `That may have ${en} characters at most.`, de: `Das darf höchstens ${de} Zeichen haben.` };
    return { en: `That may be ${en} at most.`, de: `Das darf höchstens ${de} sein.` };
  }
  if (issue?.code === 'too_small' && issue.origin === 'string') return MISSING;
  if (issue?.code === 'too_small') return { en: 'That number is too small.', de: 'Diese Zahl ist zu klein.' };
  return { en: 'The realm did not understand that.', de: 'Das hat das Reich nicht verstanden.' };
}
