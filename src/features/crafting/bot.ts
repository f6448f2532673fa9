import type { Recipe, Resource } from '../../content/schema/items.ts';
import { power } from '../../kernel/arithmetic.ts';
import { distance, nearest, within } from '../../kernel/geometry.ts';
import { ask } from '../../kernel/hooks.ts';
import { pickWeighted } from '../../kernel/random.ts';
import { TOUCH_RANGE } from '../../rules/ranges.ts';
import { type Bot, shun } from '../../sim/bots/pilot/bot.ts';
import { type Activity, arrive, idle, resupply } from '../../sim/bots/pilot/errands/building.ts';
import { errand, face, pause, perform, say, walkTo } from '../../sim/bots/pilot/errands/steps.ts';
import { roomNear } from '../../sim/bots/pilot/errands/walking.ts';
import { craftable } from '../../sim/bots/pilot/goods/belongings.ts';
import { line } from '../../sim/bots/pilot/social/speech.ts';
import type { Errand } from '../../sim/bots/pilot/state.ts';
import { mayHarvest } from '../../sim/bots/places.ts';
import type { Deposit } from '../../sim/zone/bodies/fixtures.ts';
import { inView } from '../../sim/zone/movement/sight.ts';
import { muse } from '../chat/index.ts';
import { isAtWorkshop } from './rules.ts';
import { isDepleted } from './zone.ts';

/** With this many materials, it carries them to a workshop. */
const FULL_LOAD = 18;
/** From this near, it can tell whether a node is worth the rest of the walk. */
const SCOUTING_TILES = 14;

export const profession: Activity = (bot) => {
  const { context, self } = bot;
  const load = self.bag.reduce(
    (sum, { item, count }) => sum + (context.content.items.get(item)?.kind === 'material' ? count : 0),
    0,
  );
  const atWorkshop = isAtWorkshop(context.map.spots, self);
  return (
    resupply(bot) ??
    ask(bot.hooks.diversion, bot) ??
    (atWorkshop || load >= FULL_LOAD ? craftSomething(bot) : null) ??
    gather(bot) ??
    craftSomething(bot) ??
    idle(bot)
  );
};

function gather(bot: Bot): Errand | null {
  const { context, self, pilot } = bot;
  const deposits = context.fixtures.deposits.filter((deposit) =>
    mayHarvest(context.map, deposit, deposit.resource, self),
  );
  for (const deposit of deposits) if (looksDepleted(bot, deposit) || isTaken(bot, deposit)) shun(bot, deposit.id);
  const appeals = new Map<Resource, number>();
  const appealOf = (resource: Resource): number => {
    const appeal = appeals.get(resource) ?? ask(bot.hooks.appealOfResource, bot, resource) ?? 1;
    appeals.set(resource, appeal);
    return appeal;
  };
  const deposit = pickWeighted(pilot.random, deposits, (candidate) =>
    pilot.shunned.includes(candidate.id)
      ? 0
      : power(appealOf(candidate.resource), 2) / power(2 + distance(self, candidate), 4),
  );
  if (!deposit) {
    // By now, some have grown back.
    pilot.shunned = [];
    return null;
  }
  const { name } = deposit.resource;
  if (!within(self, deposit, SCOUTING_TILES)) {
    return errand(`looking for ${name}`, walkTo(roomNear(bot, deposit, TOUCH_RANGE), SCOUTING_TILES - 6), muse(bot));
  }
  shun(bot, deposit.id);
  return errand(
    `gathering ${name}`,
    walkTo(roomNear(bot, deposit, 1.5)),
    perform({ type: 'gather', node: deposit.id }),
    say(line('talk.gather'), 0.05),
    pause(bot, 0.5, 4 - 3 * pilot.personality.diligence),
  );
}

function isTaken({ context, self }: Bot, deposit: Deposit): boolean {
  return (
    within(self, deposit, SCOUTING_TILES) &&
    context.charactersNear(TOUCH_RANGE, deposit).some(({ task }) => task?.target === deposit.id)
  );
}

/** A piece of work at the nearest workshop, if it has the materials. */
export function craftSomething(bot: Bot): Errand | null {
  const { context, self, pilot } = bot;
  const workshop = nearest(
    self,
    context.map.spots.filter(({ kind }) => kind === 'workshop'),
  );
  const worthwhile = craftable(bot).filter((each) => ask(bot.hooks.isWorthMaking, bot, each) ?? true);
  const recipe = pickWeighted(pilot.random, worthwhile, ({ level }) => level * level);
  if (!workshop || !recipe) return null;
  return errand(
    `making ${context.content.items.get(recipe.makes)?.name} at ${workshop.name}`,
    ...arrive(bot, workshop),
    face(workshop),
    perform({ type: 'craft', recipe: recipe.id }),
    say(line('talk.craft'), 0.08),
    pause(bot, 1, 3),
  );
}

/** Of one that is out of view, it cannot tell. */
function looksDepleted({ context }: Bot, deposit: Deposit): boolean {
  return context.look((zone, self) => inView(self, deposit) && isDepleted(zone, deposit));
}

declare module '../../sim/extensions.ts' {
  interface FeaturePilotHooks {
    isWorthMaking(bot: Bot, recipe: Recipe): boolean | undefined;
    /** Above 0, and 1 for an ordinary one. */
    appealOfResource(bot: Bot, resource: Resource): number | undefined;
  }
}
