import { z } from 'zod';
import { command, idField, priceField } from '../../protocol/fields.ts';

export const travelCommandSchema = z.discriminatedUnion('type', [
  command('travel', "Steps through a portal, boards a ferry or takes a taxi, from the link's stop.", {
    link: idField,
    price: priceField,
  }),
  command('home', "After ten undisturbed seconds, goes to the inn of one's capital.", {}),
]);

export type TravelEvent =
  | { type: 'TRAVEL_SHARED_ROUTE'; actor: string; leader: string }
  | { type: 'TRIP_FAILED'; actor: string; map: string; reason: string; retrySeconds: number };

export const TRAVEL_EVENTS: readonly TravelEvent['type'][] = ['TRAVEL_SHARED_ROUTE', 'TRIP_FAILED'];

export const TRAVEL_REFUSALS = {
  'no-link': 'No such portal, ferry or taxi leaves from this map.',
  'ferry-away': 'The ferry is not at the dock.',
  'wrong-faction': 'That is only for the other faction.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface ZenCauses {
    travel: 'fares';
  }
  interface Commands {
    travel: z.output<typeof travelCommandSchema>;
  }
  interface Events {
    travel: TravelEvent;
  }
  interface Refusals {
    travel: keyof typeof TRAVEL_REFUSALS;
  }
  interface TaskKinds {
    travel: 'home';
  }
}
