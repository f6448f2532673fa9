// Portals, ferries, taxis and the way home, and bots' trips between maps.

import { withNewFields } from '../../kernel/slices.ts';
import type { Feature } from '../../sim/feature.ts';
import { riding, travelling } from './bot/concerns.ts';
import { heedRelocation, RELOCATION_REPORTS, relocate } from './bot/relocation.ts';
import {
  newTrip,
  travelOrdersSchema,
  travelPilotSchema,
  travelRecordSchema,
  travelReportSchema,
  travelStepSchema,
} from './bot/state.ts';
import { PILOT_HOOKS, TRAVEL_STEPS } from './bot/trips.ts';
import { CHAOS } from './chaos.ts';
import { finishGoingHome, home } from './home.ts';
import { TRAVEL_EVENTS, TRAVEL_REFUSALS, travelCommandSchema } from './protocol.ts';
import { dropBrokenRoutes, restartTrips } from './reconcile.ts';
import { TRAVEL_ENTRIES } from './typed.ts';
import { ferriesOf, takeLink } from './zone.ts';

export { isBoundElsewhere } from './bot/concerns.ts';
export { mayTake } from './bot/routes.ts';
export { routeSchema } from './bot/state.ts';
export { beShutOut, crossingErrand, goOnTrip, legToward } from './bot/trips.ts';
export { dropRoute } from './reconcile.ts';

export const travel: Feature = {
  name: 'travel',
  version: 2,
  migrations: [
    {
      change: 'The command names the fare that was shown, and a bot can relocate.',
      botRecord: withNewFields({ relocation: null }),
    },
  ],
  dependsOn: ['parties', 'flight'],
  state: {
    bot: { schema: travelPilotSchema, initial: (tick) => ({ trip: newTrip('', tick) }) },
    botRecord: { schema: travelRecordSchema, initial: () => ({ relocation: null }) },
    orders: { schema: travelOrdersSchema, initial: () => ({ route: null }) },
  },
  schemas: { commands: travelCommandSchema, messages: travelReportSchema, steps: travelStepSchema },
  typed: TRAVEL_ENTRIES,
  refusals: TRAVEL_REFUSALS,
  events: TRAVEL_EVENTS,
  commands: { travel: takeLink, home },
  tasks: { home: finishGoingHome },
  on: { ...PILOT_HOOKS, reconciled: restartTrips, deciding: heedRelocation },
  messages: { planner: RELOCATION_REPORTS },
  views: { scenery: ferriesOf },
  concerns: [
    { before: 'flying', concern: riding },
    { before: 'activity', concern: travelling },
  ],
  steps: { ...TRAVEL_STEPS, relocate },
  reconcile: dropBrokenRoutes,
  chaos: CHAOS,
};
