// A guild whose master has long been away gets a new one.

import { ticks } from '../../../kernel/time.ts';
import type { Planner } from '../../../sim/bots/planner/planner.ts';
import type { BotRecord } from '../../../sim/bots/planner/state.ts';
import { ticksOffline } from '../../../sim/realm/presence.ts';
import type { Realm } from '../../../sim/realm/realm.ts';
import type { Guild } from '../../guilds/index.ts';
import { mayTakeOver } from '../../guilds/index.ts';
import { regardOf } from '../../ties/index.ts';
import { fortunesOf } from '../realm/fortunes.ts';

/** A person's guild is left to its other people for as long as any of them comes. */
function isLeftToBots(realm: Realm, guild: Guild): boolean {
  const period = ticks(realm.settings.guilds.masterAbsenceDays * 86_400);
  return guild.members.every((id) => realm.isBot(id) || ticksOffline(realm, id) >= 2 * period);
}

/** The best-liked bot who may takes over. A person gets the guild back on returning. */
export function tendSuccessions(planner: Planner): void {
  const { realm } = planner;
  for (const guild of realm.state.guilds) {
    const [master, { regentFor }] = [planner.get(guild.master), fortunesOf(realm, guild)];
    if (master && regentFor !== null && guild.members.includes(regentFor) && realm.roster.get(regentFor)?.zone)
      planner.command(master, { type: 'guild-rank', name: String(regentFor), rank: 'master' });
    if (realm.roster.get(guild.master)?.zone || !(master || isLeftToBots(realm, guild))) continue;
    const popularityOf = ({ id }: BotRecord): number =>
      guild.members.reduce((sum, other) => sum + regardOf(realm, other, id), 0);
    const [heir] = [...guild.assistants, ...guild.members]
      .flatMap((id) => (realm.roster.get(id)?.zone && mayTakeOver(realm, guild, id) && planner.get(id)) || [])
      .sort((a, b) => popularityOf(b) - popularityOf(a));
    if (heir) planner.command(heir, { type: 'guild-take-over' });
  }
}
