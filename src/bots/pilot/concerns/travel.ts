import { between } from '../../../kernel/random.ts';
import { isOuting, mapOf } from '../../orders.ts';
import { type Bot, type Concern, concernOf } from '../bot.ts';
import { outsideFrom } from '../delving/delve.ts';
import { nextLeg } from '../routes.ts';
import { goOnTrip } from '../trips.ts';

export const riding: Concern = {
  id: 'riding',
  reason: ({ self }) => (self.ride ? `it is on a ${self.ride.vehicle}` : null),
  act: ({ self, seat, pilot }) => Math.max(0, (self.ride?.ends ?? 0) - seat.tick) + between(pilot.random, 3, 15),
};

/** Whether its orders have it go to another map now. */
export function isBoundElsewhere(bot: Bot): boolean {
  const { self, pilot, seat } = bot;
  const { place, intent, hold, until } = pilot.orders;
  const over = isOuting(intent) && (pilot.doneUntil === until || seat.tick >= outsideFrom(bot));
  return self.map !== mapOf(place) && !hold && !over && !seat.isInside;
}

export const travel: Concern = {
  id: 'travel',
  reason(bot) {
    const { pilot } = bot;
    // It first finishes what it was doing when its orders changed.
    if (!isBoundElsewhere(bot) || (pilot.errand && concernOf(pilot) === 'activity')) return null;
    return `its ${pilot.orders.intent} is in ${mapOf(pilot.orders.place)}`;
  },
  act: (bot) => goOnTrip(bot, () => nextLeg(bot), bot.pilot.orders.place),
};
