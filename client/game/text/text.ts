// The interface's texts. Names from the pack arrive as they are to be shown.

import { TEXT_DE } from './de.ts';
import { TEXT_EN } from './en.ts';
import { bilingual } from './language.ts';

export const TEXT = bilingual(TEXT_EN, TEXT_DE);
