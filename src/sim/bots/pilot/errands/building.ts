// What the activities share.

import { findPlace } from '../../../../content/content.ts';
import type { Spot } from '../../../../content/world-map.ts';
import { distance, nearest, within } from '../../../../kernel/geometry.ts';
import { askAny } from '../../../../kernel/hooks.ts';
import { between, pickWeighted } from '../../../../kernel/random.ts';
import { ticks } from '../../../../kernel/time.ts';
import { STEP_X, STEP_Y } from '../../../../nav/grid.ts';
import { SERVICE_RANGE } from '../../../../rules/ranges.ts';
import type { Townsperson } from '../../../zone/bodies/fixtures.ts';
import { fitOf, spotsFor } from '../../places.ts';
import type { Bot } from '../bot.ts';
import { urgentVendors } from '../goods/belongings.ts';
import type { Errand, Step } from '../state.ts';
import { errand, face, pause, walkTo } from './steps.ts';
import { roomNear } from './walking.ts';

/** Thinks of the bot's next errand. It may note where it is spending its time, and sends no command. */
export type Activity = (bot: Bot) => Errand;

/** An errand with its weight. One that turns out not to be possible returns null. */
export type Option = [weight: number, plan: () => Errand | null];

/** A spot this far away is half as tempting as one at hand. */
const HALF_AS_TEMPTING = 30;

export function choose(bot: Bot, ...options: Option[]): Errand {
  const option = pickWeighted(bot.pilot.random, options, ([weight]) => weight);
  if (!option) return idle(bot);
  return option[1]() ?? choose(bot, ...options.filter((other) => other !== option));
}

export function idle(bot: Bot): Errand {
  return errand('looking about', glance(bot), pause(bot, 3, 9));
}

export function glance({ pilot, self }: Bot): Step {
  const facing = between(pilot.random, 0, 7);
  return face({ x: Math.max(0, self.x + (STEP_X[facing] ?? 0)), y: Math.max(0, self.y + (STEP_Y[facing] ?? 0)) });
}

/**
 * The spot where it spends the next few minutes: the one that its orders name, or one that suits its intent.
 * Null on a map that has none; the bot then makes do where it stands.
 */
export function hauntOf(
  bot: Bot,
  leastMinutes: number,
  mostMinutes: number,
  spotsOf?: (bot: Bot) => Spot[],
): Spot | null {
  const { context, self, pilot } = bot;
  const ordered = findPlace(context.content.maps, pilot.orders.place)?.spot;
  if (ordered) return ordered;
  const last = context.map.spots.find(({ id }) => id === pilot.haunt?.spot);
  if (last && pilot.haunt && context.tick < pilot.haunt.until) return last;
  const spot = pickWeighted(
    pilot.random,
    spotsOf?.(bot) ?? spotsFor(context.content, context.map, pilot.orders.intent, self.level),
    (candidate) => {
      const atHand = within(self, candidate, candidate.radius + 5);
      const novelty = candidate === last ? 0.05 : atHand || askAny(bot.hooks.favours, bot, candidate.id) ? 8 : 1;
      return (
        (novelty * Math.max(0.1, fitOf(candidate, self.level))) / (1 + distance(self, candidate) / HALF_AS_TEMPTING)
      );
    },
  );
  if (!spot) return null;
  const stay = between(pilot.random, ticks(leastMinutes * 60), ticks(mostMinutes * 60));
  pilot.haunt = { spot: spot.id, until: context.tick + stay + ticks(distance(self, spot) / 2) };
  return spot;
}

export function moveOn({ pilot }: Bot): void {
  if (pilot.haunt) pilot.haunt.until = 0;
}

/** To somewhere in the spot. */
export function moveAbout(bot: Bot, spot: Spot | null): Step[] {
  return spot ? [walkTo(roomNear(bot, spot, spot.radius))] : [];
}

/** Into the spot, unless it is there already. */
export function arrive(bot: Bot, spot: Spot | null): Step[] {
  return spot && within(bot.self, spot, spot.radius) ? [] : moveAbout(bot, spot);
}

export function vendorsOf({ context }: Bot): Townsperson[] {
  return context.fixtures.townsfolk.filter(({ npc }) => npc.vendor);
}

export function visit(bot: Bot, vendor: Townsperson): Step[] {
  const counter = roomNear(bot, vendor, SERVICE_RANGE - 1.5);
  return [walkTo(counter), face(vendor), pause(bot, 1, 3), { type: 'trade', vendor: vendor.id }, pause(bot, 1, 4)];
}

/** A walk to a vendor, if its bags, gear or stomach call for one. */
export function resupply(bot: Bot): Errand | null {
  const vendor = nearest(bot.self, urgentVendors(bot, vendorsOf(bot)));
  return vendor ? errand(`going to the ${vendor.npc.name} for supplies`, ...visit(bot, vendor)) : null;
}
