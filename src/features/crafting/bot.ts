import { power } from '../../kernel/arithmetic.ts';
import { distance, within } from '../../kernel/geometry.ts';
import { pickWeighted } from '../../kernel/random.ts';
import { TOUCH_RANGE } from '../../rules/ranges.ts';
import { isAtWorkshop } from './rules.ts';
import type { Deposit } from '../../sim/zone/views/bot-context.ts';
import { mayHarvest } from '../../sim/bots/places.ts';
import { type Bot, shun } from '../../sim/bots/pilot/bot.ts';
import { visitBoard } from '../bounties/bot.ts';
import { line } from '../../sim/bots/pilot/social/speech.ts';
import type { Errand } from '../../sim/bots/pilot/state.ts';
import { errand, pause, perform, say, walkTo } from '../../sim/bots/pilot/errands/steps.ts';
import { roomNear } from '../../sim/bots/pilot/errands/walking.ts';
import { type Activity, craft, idle, muse, resupply } from '../../sim/bots/pilot/errands/building.ts';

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
    visitBoard(bot) ??
    (atWorkshop || load >= FULL_LOAD ? craft(bot) : null) ??
    gather(bot) ??
    craft(bot) ??
    idle(bot)
  );
};

function gather(bot: Bot): Errand | null {
  const { context, self, pilot } = bot;
  const deposits = context.fixtures.deposits.filter((deposit) => mayHarvest(context.map, deposit, deposit.resource, self));
  for (const deposit of deposits) if (context.looksDepleted(deposit) || isTaken(bot, deposit)) shun(bot, deposit.id);
  const deposit = pickWeighted(pilot.random, deposits, (candidate) =>
    pilot.shunned.includes(candidate.id) ? 0 : 1 / power(2 + distance(self, candidate), 4),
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
