// The interface's words for the siege and the castle.
import { bilingual } from './language.ts';
import { SIEGE_DE } from './words/siege-de.ts';
import { SIEGE_EN } from './words/siege-en.ts';

export const SIEGE_TEXT = bilingual(SIEGE_EN, SIEGE_DE);
