import { ticks } from '../../../kernel/time.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import { sayAs } from '../../chat/index.ts';
import { guildById } from '../realm/lookup.ts';

const BANTER_EVERY = ticks(240);

export function runGuildJobs(planner: Planner): void {
  answerGuildInvitations(planner);
  if (planner.realm.tick % BANTER_EVERY === 0) banter(planner);
}

function answerGuildInvitations(planner: Planner): void {
  for (const { to, from, guild, applied } of planner.realm.state.guildInvitations) {
    const bot = planner.get(applied ? from : to);
    if (!bot) continue;
    if (applied) {
      planner.command(bot, { type: 'guild-admit', name: String(to), accept: true });
      continue;
    }
    planner.command(bot, { type: 'guild-answer', accept: true });
    if (!planner.get(from))
      sayAs(planner, bot, 'answer.guild-joined', { guild: guildById(planner.realm.state, guild)?.name ?? '' }, 'guild');
  }
}

/** Only where a person would read it. */
function banter(planner: Planner): void {
  const { realm, settings } = planner;
  for (const { members } of settings.chatter > 0 ? realm.state.guilds : []) {
    const online = members.filter((id) => realm.roster.get(id)?.zone);
    const bots = online.flatMap((id) => planner.get(id) ?? []);
    const speaker = bots[(realm.tick / BANTER_EVERY) % bots.length];
    if (speaker && bots.length < online.length) sayAs(planner, speaker, 'guild.banter', {}, 'guild');
  }
}
