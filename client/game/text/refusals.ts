import { CORE_REFUSALS, type Refusal } from '../../../src/protocol/refusals.ts';
import type { Wording } from '../../../src/protocol/typed/wording.ts';
import { FEATURES } from '../features/index.ts';
import { bilingual, language } from './language.ts';
import { REFUSALS_DE, REJECTIONS_DE } from './refusals-de.ts';

export const REFUSAL_TEXT = bilingual<Record<Refusal, string>>(
  Object.assign({}, CORE_REFUSALS, ...FEATURES.map(({ refusals }) => refusals)),
  REFUSALS_DE,
);

const GERMAN = new Map(Object.entries({ ...REFUSALS_DE, ...REJECTIONS_DE }));

interface Refused {
  error: string;
  message: string;
  wording?: Wording;
}

/** `refused` is a plug-in's, whose own words stand. */
export function refusalText({ error, message, wording }: Refused): string {
  if (wording) return wording[language.value];
  return (language.value === 'de' && error !== 'refused' && GERMAN.get(error)) || message;
}
