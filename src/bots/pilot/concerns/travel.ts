import { between } from '../../../kernel/random.ts';
import { mapOf } from '../../orders.ts';
import { type Concern, concernOf } from '../bot.ts';
import { goOnTrip, legToward } from '../trips.ts';

export const riding: Concern = {
  id: 'riding',
  reason: ({ self }) => (self.ride ? `it is on a ${self.ride.vehicle}` : null),
  act: ({ self, seat, pilot }) => Math.max(0, (self.ride?.ends ?? 0) - seat.tick) + between(pilot.random, 3, 15),
};

export const travel: Concern = {
  id: 'travel',
  reason({ self, pilot }) {
    const { place, intent } = pilot.orders;
    // It first finishes what it was doing when its orders changed.
    if (self.map === mapOf(place) || (pilot.errand && concernOf(pilot) === 'activity')) return null;
    return `its ${intent} is in ${mapOf(place)}`;
  },
  act(bot) {
    const { place } = bot.pilot.orders;
    return goOnTrip(bot, () => legToward(bot, place), place);
  },
};
