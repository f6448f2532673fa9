// The interface's words. Names from the pack arrive as they are to be shown.

import { GENERAL_DE } from './de.ts';
import { GENERAL_EN } from './en.ts';
import { bilingual } from './language.ts';

export const TEXT = bilingual(GENERAL_EN, GENERAL_DE);
