import { bilingual } from '../../text/language.ts';

export const TIES_TEXT = bilingual(
  {
    approaches: 'Bots may whisper to me and invite me unasked',
    on: 'Bots may whisper to you and invite you again, one every ten minutes at most.',
    off: 'Bots now leave you alone until you speak to them.',
  },
  {
    approaches: 'Bots dürfen mich ungefragt anflüstern und einladen',
    on: 'Bots dürfen dich wieder anflüstern und einladen, höchstens einer alle zehn Minuten.',
    off: 'Bots lassen dich jetzt in Ruhe, bis du sie ansprichst.',
  },
);
