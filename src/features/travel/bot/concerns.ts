import { askAny } from '../../../kernel/hooks.ts';
import { between } from '../../../kernel/random.ts';
import { mapOf } from '../../../sim/bots/orders.ts';
import { type Bot, type Concern, concernOf } from '../../../sim/bots/pilot/bot.ts';
import { nextLeg } from './routes.ts';
import { goOnTrip } from './trips.ts';

export const riding: Concern = {
  id: 'riding',
  doing: 'being carried',
  excuse: 'answer.travel',
  reason: ({ self }) => (self.ride ? `it is on a ${self.ride.vehicle}` : null),
  act: ({ self, context, pilot }) => Math.max(0, (self.ride?.ends ?? 0) - context.tick) + between(pilot.random, 3, 15),
};

/** Whether its orders have it go to another map now. */
export function isBoundElsewhere(bot: Bot): boolean {
  const { self, pilot, context } = bot;
  const { place, hold } = pilot.orders;
  return self.map !== mapOf(place) && !hold && !context.isInside && !askAny(bot.hooks.staysPut, bot);
}

export const travelling: Concern = {
  id: 'travel',
  doing: 'waiting to go on with its trip',
  kind: 'routine',
  excuse: 'answer.travel',
  reason(bot) {
    const { pilot } = bot;
    // It first finishes what it was doing when its orders changed.
    if (!isBoundElsewhere(bot) || (pilot.errand && concernOf(pilot) === 'activity')) return null;
    return `its ${pilot.orders.intent} is in ${mapOf(pilot.orders.place)}`;
  },
  act: (bot) => goOnTrip(bot, () => nextLeg(bot), bot.pilot.orders.place),
};
