// The interface's texts for the siege and the castle.
import { bilingual } from '../../../text/language.ts';
import { ARMY_DE } from './army-de.ts';
import { ARMY_EN } from './army-en.ts';
import { SIEGE_DE } from './de.ts';
import { SIEGE_EN } from './en.ts';
import { REPORT_DE } from './report-de.ts';
import { REPORT_EN } from './report-en.ts';

export const SIEGE_TEXT = bilingual(SIEGE_EN, SIEGE_DE);
export const ARMY_TEXT = bilingual(ARMY_EN, ARMY_DE);
export const REPORT_TEXT = bilingual(REPORT_EN, REPORT_DE);
