// How a bot answers the offer of an alliance.

import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { NO_GUILD } from '../protocol.ts';
import { guildById } from '../realm/lookup.ts';
import type { Guild } from '../state.ts';

/** At most half of the bots' guilds follow people, so that there is always someone to fight. */
export function answerSuitors(
  planner: Planner,
  led: readonly { guild: Guild; master: BotRecord }[],
  declines: (guild: Guild, suitor: Guild) => boolean,
): void {
  const { realm } = planner;
  const isPersons = (guild: Guild | undefined): boolean => guild !== undefined && !planner.get(guild.master);
  const sizeOf = ({ alliance }: Guild): number =>
    realm.state.guilds.filter((other) => other.alliance === alliance).length;
  let spare =
    Math.floor(led.length / 2) - led.filter(({ guild }) => isPersons(guildById(realm.state, guild.alliance))).length;
  for (const { guild, master } of led) {
    const suitor = guildById(realm.state, guild.suitors[0] ?? NO_GUILD);
    if (!suitor) continue;
    const fits = sizeOf(guild) === 1 && sizeOf(suitor) < realm.settings.guilds.allianceSize;
    const accepts = fits && !declines(guild, suitor) && (!isPersons(suitor) || spare-- > 0);
    planner.command(master, { type: accepts ? 'guild-ally' : 'guild-decline', name: suitor.name });
  }
}
