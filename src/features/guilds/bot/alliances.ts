// How a bot answers the offer of an alliance.
import { NO_GUILD } from '../protocol.ts';
import type { GuildRecord } from '../../../sim/bots/planner/bulletin.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';

/** At most half of the bots' guilds follow people, so that there is always someone to fight. */
export function answerSuitors(planner: Planner, led: readonly { guild: GuildRecord; master: BotRecord }[]): void {
  const { bulletin } = planner;
  const isPersons = (guild: GuildRecord | undefined): boolean => guild !== undefined && !planner.get(guild.master);
  const sizeOf = ({ alliance }: GuildRecord): number =>
    bulletin.guilds.filter((other) => other.alliance === alliance).length;
  let spare = Math.floor(led.length / 2) - led.filter(({ guild }) => isPersons(bulletin.guild(guild.alliance))).length;
  for (const { guild, master } of led) {
    const suitor = bulletin.guild(guild.suitors[0] ?? NO_GUILD);
    if (!suitor) continue;
    const fits = sizeOf(guild) === 1 && sizeOf(suitor) < bulletin.allianceSize;
    const accepts = fits && (!isPersons(suitor) || spare-- > 0);
    planner.command(master, { type: accepts ? 'guild-ally' : 'guild-decline', name: suitor.name });
  }
}
