import type { Planner } from '../../../sim/bots/planner/planner.ts';

/** Bots take over from a bot that has been logged out. A person's guild is left to people, as a bot would never give it back. */
export function succeedAbsentBots(planner: Planner): void {
  const { bulletin } = planner;
  for (const guild of bulletin.guilds) {
    if (!planner.get(guild.master) || bulletin.member(guild.master)?.zone) continue;
    const heir = [...guild.assistants, ...guild.members]
      .flatMap((id) => planner.get(id) ?? [])
      .find(({ id }) => bulletin.member(id)?.zone && bulletin.mayTakeOver(guild, id));
    if (heir) planner.command(heir, { type: 'guild-take-over' });
  }
}
