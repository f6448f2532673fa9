import { language } from './language.ts';
import { REFUSALS_DE, REJECTIONS_DE } from './words/refusals-de.ts';

const GERMAN = new Map(Object.entries({ ...REFUSALS_DE, ...REJECTIONS_DE }));

/** The server refuses in English. Its own words stand wherever the code has no translation. */
export function refusalText({ error, message }: { error: string; message: string }): string {
  return (language.value === 'de' && error !== 'refused' && GERMAN.get(error)) || message;
}
