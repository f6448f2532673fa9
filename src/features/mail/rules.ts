import type { Language } from '../../content/schema/common.ts';
import type { Subject } from './protocol.ts';

export const SUBJECT_WORDS: Record<Language, Record<Subject['reason'], string>> = {
  en: { sold: 'Sold', bought: 'Bought', unfilled: 'Order ended', returned: 'Returned to you' },
  de: { sold: 'Verkauft', bought: 'Gekauft', unfilled: 'Auftrag beendet', returned: 'Zurück an dich' },
};
