// Free flight, on a mount of one's own.
import type { Feature } from '../../sim/feature.ts';
import { flightPilotSchema } from './state.ts';
import { flightSharedSchema } from './state.ts';
import { flightCommandSchema } from './protocol.ts';
import { flyStepSchema } from './state.ts';
import { FLIGHT_ENTRIES } from './typed.ts';
import { FLIGHT_REFUSALS } from './protocol.ts';
import { mount } from './zone.ts';
import { land } from './zone.ts';
import { flying } from './bot.ts';
import { FLIGHT_STEPS } from './bot.ts';
import { CHAOS } from './chaos.ts';


export const flight: Feature = {
  name: 'flight',
version: 1, dependsOn: ['parties'],
state: {
  bot: { schema: flightPilotSchema, initial: () => ({ flight: null, groundedUntil: 0 }) },
  zoneBots: { schema: flightSharedSchema, initial: () => ({ trails: [] }) },
},
schemas: { commands: flightCommandSchema, steps: flyStepSchema }, typed: FLIGHT_ENTRIES, refusals: FLIGHT_REFUSALS, events: FLIGHT_EVENTS,
commands: { mount, land },
on: { mindCleared(pilot) { pilot.flight = null; } },
concerns: [{ before: 'dodge', concern: flying }],
steps: FLIGHT_STEPS,
chaos: CHAOS,
};
