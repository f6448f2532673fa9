import { REFUSALS_DE } from './refusals-de.ts';
import './styles.css';
import { TRAVEL_ENTRIES } from '../../../../src/features/travel/typed.ts';
import type { ClientFeature } from '../../feature.ts';
import { boardDockedFerry, enterPortal, visitTravelPoint } from './boarding.ts';
import { TRAVEL_HINTS } from './hints.ts';
import { HomeButton } from './home-button.tsx';
import { TRAVEL_TEXT } from './text.ts';
import { TravelWindow } from './travel-window.tsx';
import { tripOf } from './trip.ts';
import { TripTracker } from './trip-tracker.tsx';
import { WorldMap } from './world-map.tsx';

export { leadToSomeone } from './hints.ts';
export { wayBetween } from './route-finding.ts';
export { IN_VIEW_TILES, type Search, searchFor, toTown } from './search.ts';
export { type Goal, tripOf } from './trip.ts';

export const travel: ClientFeature = {
  name: 'travel',
  typed: TRAVEL_ENTRIES,
  germanRefusals: REFUSALS_DE,
  hud: {
    trackers: [{ order: 50, View: TripTracker }],
    dock: [{ order: 5, View: TravelWindow }],
    menu: [{ order: 15, View: HomeButton }],
  },
  map: { pages: [{ title: () => TRAVEL_TEXT.worldMap.world, View: WorldMap }] },
  interact: visitTravelPoint,
  onFrame(game, _frame, newMap) {
    boardDockedFerry(game);
    tripOf(game).advance(newMap);
  },
  onReconnect: (game, previous) => tripOf(game).takeOver(tripOf(previous)),
  hints: { steps: TRAVEL_HINTS, isLeading: (game) => tripOf(game).plan.value !== null },
  rules: { endsWalk: enterPortal },
};
