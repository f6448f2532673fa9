// Portals, ferries, taxis and the way home, and bots' trips between maps.
import type { Feature } from '../../sim/feature.ts';
import { riding, travelling } from './bot/concerns.ts';
import { crossStepSchema, newTrip, routeReportSchema, travelOrdersSchema, travelPilotSchema } from './bot/state.ts';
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
  migrations: [{ change: 'The command names the fare that was shown.' }],
  dependsOn: ['parties', 'flight'],
  state: {
    bot: { schema: travelPilotSchema, initial: (tick) => ({ trip: newTrip('', tick) }) },
    orders: { schema: travelOrdersSchema, initial: () => ({ route: null }) },
  },
  schemas: { commands: travelCommandSchema, messages: routeReportSchema, steps: crossStepSchema },
  typed: TRAVEL_ENTRIES,
  refusals: TRAVEL_REFUSALS,
  events: TRAVEL_EVENTS,
  commands: { travel: takeLink, home },
  tasks: { home: finishGoingHome },
  on: { ...PILOT_HOOKS, reconciled: restartTrips },
  views: { scenery: ferriesOf },
  concerns: [
    { before: 'flying', concern: riding },
    { before: 'activity', concern: travelling },
  ],
  steps: TRAVEL_STEPS,
  reconcile: dropBrokenRoutes,
  chaos: CHAOS,
};
