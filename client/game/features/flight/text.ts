import { bilingual } from '../../text/language.ts';

export const FLIGHT_TEXT = bilingual(
  {
    mount: 'Take to the air',
    land: 'Land',
  },
  {
    mount: 'Abheben',
    land: 'Landen',
  },
);
