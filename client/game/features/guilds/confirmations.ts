import type { Command } from '../../../../src/protocol/commands.ts';
import type { Confirmation } from '../../actions/confirmations.ts';
import type { World } from '../../world/world.ts';
import { GUILD_TEXT } from './text.ts';

export function guildConfirmation(world: World, command: Command): Confirmation | null {
  const guild = world.board('guild');
  if (!guild) return null;
  const { members, alliance, confirm } = GUILD_TEXT;
  const isMaster = guild.rank === 'master';
  switch (command.type) {
    case 'guild-rank':
      if (!isMaster || command.rank !== 'master') return null;
      return {
        text: confirm.handOver(command.name, guild.name),
        action: members.handOver,
      };
    case 'guild-take-over':
      return guild.mayTakeOver ? { text: confirm.takeOver(guild.name), action: members.takeOver } : null;
    case 'guild-kick':
      return guild.rank === 'member' ? null : { text: confirm.kick(command.name, guild.name), action: members.kick };
    case 'guild-leave':
      if (!isMaster) return { text: confirm.leave(guild.name), action: members.leave };
      if (guild.members.length > 1) return null;
      return { text: confirm.disband(guild.name), action: members.disband };
    case 'guild-unally': {
      const [leader] = guild.alliance;
      if (!isMaster || leader === undefined) return null;
      if (command.name !== null) return { text: confirm.expel(command.name), action: alliance.expel };
      return {
        text: leader === guild.name ? confirm.endAlliance : confirm.leaveAlliance(leader),
        action: alliance.leave,
      };
    }
    default:
      return null;
  }
}
