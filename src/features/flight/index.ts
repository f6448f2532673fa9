// Free flight, on a mount of one's own.
import type { Feature } from '../../sim/feature.ts';
import { FLIGHT_STEPS, flying } from './bot.ts';
import { CHAOS } from './chaos.ts';
import { FLIGHT_EVENTS, FLIGHT_REFUSALS, flightCommandSchema } from './protocol.ts';
import { flightPilotSchema, flightSharedSchema, flyStepSchema } from './state.ts';
import { FLIGHT_ENTRIES } from './typed.ts';
import { land, mount } from './zone.ts';

export { canFly, flyIfFar, takeOff } from './bot.ts';

export const flight: Feature = {
  name: 'flight',
  version: 1,
  dependsOn: ['parties'],
  state: {
    bot: { schema: flightPilotSchema, initial: () => ({ flight: null, groundedUntil: 0 }) },
    zoneBots: { schema: flightSharedSchema, initial: () => ({ trails: [] }) },
  },
  schemas: { commands: flightCommandSchema, steps: flyStepSchema },
  typed: FLIGHT_ENTRIES,
  refusals: FLIGHT_REFUSALS,
  events: FLIGHT_EVENTS,
  commands: { mount, land },
  on: {
    mindCleared(pilot) {
      pilot.flight = null;
    },
  },
  concerns: [{ before: 'dodge', concern: flying }],
  steps: FLIGHT_STEPS,
  chaos: CHAOS,
};
