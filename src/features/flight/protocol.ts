import { z } from 'zod';
import { command } from '../../protocol/fields.ts';

export const flightCommandSchema = z.discriminatedUnion('type', [
  command('mount', 'Takes to the air. From then on, `walk` flies.', {}),
  command('land', 'Lands from flight.', {}),
]);

export type FlightEvent = { type: 'FLIGHT_SHARED_TRAIL'; actor: string; leader: string };

export const FLIGHT_EVENTS: readonly FlightEvent['type'][] = ['FLIGHT_SHARED_TRAIL'];

export const FLIGHT_REFUSALS = {
  'not-flying': 'You are not flying.',
  'no-licence': 'You need a flying licence. Flight keepers sell them.',
  'no-mount': 'You need a flying mount. Flight keepers sell them.',
  'no-landing': 'There is nowhere to land here.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface Commands {
    flight: z.output<typeof flightCommandSchema>;
  }
  interface Events {
    flight: FlightEvent;
  }
  interface Refusals {
    flight: keyof typeof FLIGHT_REFUSALS;
  }
}
