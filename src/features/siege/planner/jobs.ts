import { ticks } from '../../../kernel/time.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import { answerGuildInvitations, botLedGuilds, buildGuilds } from './founding.ts';
import { drawSurplus, govern, pursueClaim } from './guild-master.ts';
import { isMusterTime } from './call-up.ts';

const ROUNDS_EVERY = ticks(2);
const BUILDS_EVERY = ticks(30);
const DRAWS_EVERY = ticks(120);
const BANTER_EVERY = ticks(240);

/** The planner's work on guilds and the siege in one tick. */
export function doGuildRounds(planner: Planner): void {
  const {
    bulletin,
    content: { siege },
  } = planner;
  if (bulletin.tick % ROUNDS_EVERY !== 0) return;
  answerGuildInvitations(planner);
  if (bulletin.tick % BANTER_EVERY === 0) banter(planner);
  if (!siege) return;
  if (bulletin.tick % BUILDS_EVERY === 0) buildGuilds(planner, siege);
  for (const { guild, master } of botLedGuilds(planner)) {
    pursueClaim(planner, siege, guild, master);
    if (bulletin.tick % DRAWS_EVERY === 0) drawSurplus(planner, guild, master);
    if (guild.id === bulletin.siege.owner) govern(planner, siege, guild, master);
  }
  summon(planner);
}

/** Has the guilds' members, and those who have just left one, look at their orders when anything that calls them has changed. */
function summon(planner: Planner): void {
  const { bulletin, state } = planner;
  const summons = `${bulletin.siege.revision} ${isMusterTime(bulletin, planner.settings)}`;
  if (summons === state.summons) return;
  state.summons = summons;
  for (const bot of state.bots)
    if (bot.orders?.intent === 'siege' || bulletin.member(bot.id)?.guild) planner.review(bot);
}

/** Only where a person would read it. */
function banter(planner: Planner): void {
  const { bulletin, settings } = planner;
  for (const { members } of settings.chatter > 0 ? bulletin.guilds : []) {
    const online = members.filter((id) => bulletin.member(id)?.zone);
    const bots = online.flatMap((id) => planner.get(id) ?? []);
    const speaker = bots[(bulletin.tick / BANTER_EVERY) % bots.length];
    if (speaker && bots.length < online.length) planner.say(speaker, 'guild.banter', {}, 'guild');
  }
}
