import { YARDS_PER_TILE } from '../../../kernel/geometry.ts';
import { between } from '../../../kernel/random.ts';
import { NEVER, ticks } from '../../../kernel/time.ts';
import { type Bot, isSettled } from '../../../sim/bots/pilot/bot.ts';

const MOST_REPORTED = 24;

/** Tells its planner which bots with the same aim it is in contact with. */
function searchForCompany(bot: Bot): void {
  const { pilot, context, self, settings } = bot;
  const { searchEverySeconds, searchYards, levelSpread } = settings.groups;
  const { seeks } = pilot.orders;
  const first = pilot.searchesAt === NEVER;
  pilot.searchesAt = context.tick + between(pilot.random, ticks(searchEverySeconds[0]), ticks(searchEverySeconds[1]));
  if (first || !isSettled(bot)) return;
  const tiles = searchYards / YARDS_PER_TILE;
  const others = context.charactersNear(tiles).filter(({ id, faction, level }) => {
    const peer = faction === self.faction && Math.abs(level - self.level) <= levelSpread ? bot.peer(id) : undefined;
    return (
      peer?.pilot.orders.seeks === seeks && !context.companion(id) && isSettled(peer) && context.contact(id, tiles)
    );
  });
  if (others.length > 0)
    bot.tellPlanner({ type: 'met', bot: self.id, others: others.slice(0, MOST_REPORTED).map(({ id }) => id) });
}

/** Returns the tick at which it next searches. */
export function keepSearching(bot: Bot): number {
  const { seeks, source } = bot.pilot.orders;
  if (seeks === null || source === 'leader') bot.pilot.searchesAt = NEVER;
  else if (bot.context.tick >= bot.pilot.searchesAt) searchForCompany(bot);
  return bot.pilot.searchesAt;
}
