import type { BARTER_REFUSALS } from '../../../../src/features/trade/protocol.ts';

export const REFUSALS_DE: Record<keyof typeof BARTER_REFUSALS, string> = {
  bartering: 'Einer von euch handelt schon oder wurde darum gebeten.',
  'no-barter': 'Du handelst mit niemandem.',
  'offer-changed': 'Die Angebote haben sich geändert. Sieh sie dir noch einmal an.',
  'their-bags-full': 'In den Taschen deines Gegenübers ist dafür kein Platz.',
};
