import { askAny } from '../../../kernel/hooks.ts';
import { ticks } from '../../../kernel/time.ts';
import { wordsOfGrudge } from '../../../sim/bots/pilot/social/speech.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import { nameOf } from '../../../sim/realm/realm.ts';
import { sayAs } from '../../chat/index.ts';
import { hasGrudge, memoryOf } from '../../ties/index.ts';
import { guildById } from '../realm/lookup.ts';

const BANTER_EVERY = ticks(240);

export function runGuildJobs(planner: Planner): void {
  answerGuildInvitations(planner);
  if (planner.realm.tick % BANTER_EVERY === 0) banter(planner);
}

function answerGuildInvitations(planner: Planner): void {
  const { realm } = planner;
  for (const { to, from, guild: id, applied } of realm.state.guildInvitations) {
    const [bot, other] = applied ? [planner.get(from), to] : [planner.get(to), from];
    const guild = guildById(realm.state, id);
    if (!bot || !guild) continue;
    const isResented = hasGrudge(realm, bot.id, other);
    const accept = !isResented && (applied || !askAny(planner.hooks.shunsGuild, planner, bot, guild));
    planner.command(
      bot,
      applied ? { type: 'guild-admit', name: String(to), accept } : { type: 'guild-answer', accept },
    );
    if (planner.get(other)) continue;
    const { key, values } = wordsOfGrudge(memoryOf(realm, bot.id, other));
    if (isResented) sayAs(planner, bot, key, values, 'whisper', nameOf(realm, other));
    else if (accept && !applied) sayAs(planner, bot, 'answer.guild-joined', { guild: guild.name }, 'guild');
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
