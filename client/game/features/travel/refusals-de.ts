import type { TRAVEL_REFUSALS } from '../../../../src/features/travel/protocol.ts';

export const REFUSALS_DE: Record<keyof typeof TRAVEL_REFUSALS, string> = {
  'no-link': 'Diese Verbindung gibt es auf dieser Karte nicht.',
  'ferry-away': 'Die Fähre liegt nicht am Steg.',
  'wrong-faction': 'Das ist nur für die andere Fraktion.',
};
