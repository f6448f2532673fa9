import { ticks } from '../../../kernel/time.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import { isMusterTime } from './call-up.ts';
import { botLedGuilds, buildGuilds } from './guild-building.ts';
import { drawSurplus, govern, pursueClaim } from './guild-master.ts';

const BUILDS_EVERY = ticks(30);
const DRAWS_EVERY = ticks(120);
/** The planner's work on the siege, and on the guilds that fight it. */
export function runSiegeJobs(planner: Planner): void {
  const {
    realm,
    content: { siege },
  } = planner;
  if (!siege) return;
  if (realm.tick % BUILDS_EVERY === 0) buildGuilds(planner, siege);
  for (const { guild, master } of botLedGuilds(planner)) {
    pursueClaim(planner, siege, guild, master);
    if (realm.tick % DRAWS_EVERY === 0) drawSurplus(planner, guild, master);
    if (guild.id === realm.state.siege.owner) govern(planner, siege, guild, master);
  }
  summon(planner);
}

/** Has the guilds' members, and those who have just left one, look at their orders when anything that calls them has changed. */
function summon(planner: Planner): void {
  const { realm, state } = planner;
  const summons = `${realm.state.siege.revision} ${isMusterTime(realm, planner.settings)}`;
  if (summons === state.summons) return;
  state.summons = summons;
  for (const bot of state.bots)
    if (bot.orders?.intent === 'siege' || realm.roster.get(bot.id)?.guild) planner.review(bot);
}
