import { FLIGHT_ENTRIES } from '../../../../src/features/flight/typed.ts';
import type { ClientFeature } from '../../feature.ts';
import { FLIGHT_KEY, FlightButton, mountOrLand } from './flight-button.tsx';
import { REFUSALS_DE } from './refusals-de.ts';

export const flight: ClientFeature = {
  name: 'flight',
  typed: FLIGHT_ENTRIES,
  germanRefusals: REFUSALS_DE,
  hud: { menu: [{ order: 2, View: FlightButton }] },
  keys: { [FLIGHT_KEY]: mountOrLand },
};
