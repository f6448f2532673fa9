import type { Wording } from '../../../src/protocol/typed/wording.ts';
import { language } from './language.ts';
import { REFUSALS_DE, REJECTIONS_DE } from './refusals-de.ts';

const GERMAN = new Map(Object.entries({ ...REFUSALS_DE, ...REJECTIONS_DE }));

/** For the features' refusals. The server sends the English ones itself. */
export function addGermanRefusals(refusals: Record<string, string>): void {
  for (const [error, text] of Object.entries(refusals)) GERMAN.set(error, text);
}

interface Refused {
  error: string;
  message: string;
  wording?: Wording;
}

/** `refused` is a plug-in's, whose own text stands. */
export function refusalText({ error, message, wording }: Refused): string {
  if (wording) return wording[language.value];
  return (language.value === 'de' && error !== 'refused' && GERMAN.get(error)) || message;
}
