import type { FLIGHT_REFUSALS } from '../../../../src/features/flight/protocol.ts';

export const REFUSALS_DE: Record<keyof typeof FLIGHT_REFUSALS, string> = {
  'not-flying': 'Du fliegst nicht.',
  'no-licence': 'Du brauchst eine Fluglizenz. Flugmeister verkaufen sie.',
  'no-mount': 'Du brauchst ein Flugtier. Flugmeister verkaufen sie.',
  'no-landing': 'Hier kannst du nirgends landen.',
};
