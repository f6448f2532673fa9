import type { Planner } from '../../../sim/bots/planner/planner.ts';
import { mayTakeOver } from '../realm/succession.ts';

/** Bots take over from a bot that has been logged out. A person's guild is left to people, as a bot would never give it back. */
export function succeedAbsentBots(planner: Planner): void {
  const { realm } = planner;
  for (const guild of realm.state.guilds) {
    if (!planner.get(guild.master) || realm.roster.get(guild.master)?.zone) continue;
    const heir = [...guild.assistants, ...guild.members]
      .flatMap((id) => planner.get(id) ?? [])
      .find(({ id }) => realm.roster.get(id)?.zone && mayTakeOver(realm, guild, id));
    if (heir) planner.command(heir, { type: 'guild-take-over' });
  }
}
