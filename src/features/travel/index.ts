// Portals, ferries, taxis and the way home, and bots' trips between maps.
import type { Feature } from '../../sim/feature.ts';
import { travelPilotSchema } from './bot/state.ts';
import { newTrip } from './bot/state.ts';
import { travelOrdersSchema } from './bot/state.ts';
import { travelCommandSchema } from './protocol.ts';
import { routeReportSchema } from './bot/state.ts';
import { crossStepSchema } from './bot/state.ts';
import { TRAVEL_ENTRIES } from './typed.ts';
import { TRAVEL_REFUSALS } from './protocol.ts';
import { takeLink } from './zone.ts';
import { home } from './home.ts';
import { finishGoingHome } from './home.ts';
import { PILOT_HOOKS } from './bot/trips.ts';
import { restartTrips } from './reconcile.ts';
import { ferriesOf } from './zone.ts';
import { riding } from './bot/concerns.ts';
import { travelling } from './bot/concerns.ts';
import { TRAVEL_STEPS } from './bot/trips.ts';
import { dropBrokenRoutes } from './reconcile.ts';
import { CHAOS } from './chaos.ts';


export const travel: Feature = {
  name: 'travel',
version: 2, migrations: [{ change: 'The command names the fare that was shown.' }], dependsOn: ['parties', 'flight'],
state: {
  bot: { schema: travelPilotSchema, initial: (tick) => ({ trip: newTrip('', tick) }) },
  orders: { schema: travelOrdersSchema, initial: () => ({ route: null }) },
},
schemas: { commands: travelCommandSchema, messages: routeReportSchema, steps: crossStepSchema }, typed: TRAVEL_ENTRIES, refusals: TRAVEL_REFUSALS, events: TRAVEL_EVENTS,
commands: { travel: takeLink, home }, tasks: { home: finishGoingHome },
on: { ...PILOT_HOOKS, reconciled: restartTrips },
views: { scenery: ferriesOf },
concerns: [{ before: 'flying', concern: riding }, { before: 'activity', concern: travelling }],
steps: TRAVEL_STEPS,
reconcile: dropBrokenRoutes,
chaos: CHAOS,
};
