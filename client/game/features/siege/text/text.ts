// The interface's texts for the siege and the castle.
import { bilingual } from '../../../text/language.ts';
import { SIEGE_DE } from './de.ts';
import { SIEGE_EN } from './en.ts';

export const SIEGE_TEXT = bilingual(SIEGE_EN, SIEGE_DE);
