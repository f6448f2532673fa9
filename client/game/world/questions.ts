// Which commands lose something for good, and what the player is asked first.
import type { Bounty } from '../../../src/features/bounties/protocol.ts';
import { unfinishedHarvests } from '../../../src/features/bounties/rules.ts';
import type { GuildView } from '../../../src/features/guilds/protocol.ts';
import type { Command } from '../../../src/protocol/commands.ts';
import { countIn } from '../../../src/rules/bag.ts';
import { CONFIRMATION_TEXT as SAYS } from '../confirmation-text.ts';
import { DUNGEON_TEXT } from '../features/instances/text.ts';
import { ERRAND_TEXT } from '../errand-text.ts';
import { GUILD_TEXT } from '../features/guilds/text.ts';
import { PEOPLE_TEXT } from '../people-text.ts';
import { TEXT } from '../text/text.ts';
import { taskOf } from '../features/bounties/names.ts';
import type { World } from './world.ts';

export interface Question {
  text: string;
  /** The words on the button that says yes. */
  action: string;
}

function aboutGuild(guild: GuildView, ownsCastle: boolean, command: Command): Question | null {
  const { members, alliance } = GUILD_TEXT;
  const isMaster = guild.rank === 'master';
  const withCastle = (text: string, warning: string): string => (ownsCastle ? `${text} ${warning}` : text);
  switch (command.type) {
    case 'guild-rank':
      if (!isMaster || command.rank !== 'master') return null;
      return {
        text: withCastle(SAYS.handOver(command.name, guild.name), SAYS.castleGoesToo),
        action: members.handOver,
      };
    case 'guild-take-over':
      return guild.mayTakeOver ? { text: SAYS.takeOver(guild.name), action: members.takeOver } : null;
    case 'guild-kick':
      return guild.rank === 'member' ? null : { text: SAYS.kick(command.name, guild.name), action: members.kick };
    case 'guild-leave':
      if (!isMaster) return { text: SAYS.leave(guild.name), action: members.leave };
      if (guild.members.length > 1) return null;
      return { text: withCastle(SAYS.disband(guild.name), SAYS.castleIsLost), action: members.disband };
    case 'guild-unally': {
      const [leader] = guild.alliance;
      if (!isMaster || leader === undefined) return null;
      if (command.name !== null) return { text: SAYS.expel(command.name), action: alliance.expel };
      return { text: leader === guild.name ? SAYS.endAlliance : SAYS.leaveAlliance(leader), action: alliance.leave };
    }
    default:
      return null;
  }
}

/** Null if nothing is at stake, as when the command can only be refused. */
export function questionAbout(world: World, command: Command): Question | null {
  const { bag, bounties, profession, instance } = world.self.value;
  const progressOf = ({ done, needed }: Bounty): string => TEXT.outOf(done, needed);
  switch (command.type) {
    case 'discard': {
      const item = world.codex.items.get(command.item);
      if (!item || countIn(bag, item.id) < command.count) return null;
      return { text: SAYS.discard(TEXT.counted(item.name, command.count)), action: SAYS.destroy };
    }
    case 'bounty-drop': {
      const bounty = bounties.find(({ id }) => id === command.bounty);
      if (!bounty) return null;
      return { text: SAYS.dropBounty(taskOf(world, bounty), progressOf(bounty)), action: ERRAND_TEXT.bounties.drop };
    }
    case 'learn': {
      const next = world.codex.professions.get(command.profession);
      const lost = unfinishedHarvests(bounties).map((bounty) => `${taskOf(world, bounty)} (${progressOf(bounty)})`);
      if (!next || next.id === profession || lost.length === 0) return null;
      return { text: SAYS.learn(next.name, lost.join(', ')), action: SAYS.changeProfession };
    }
    case 'exit':
      if (!instance || instance.slain >= instance.bosses) return null;
      return {
        text: SAYS.exit,
        action: DUNGEON_TEXT.progress.leave[world.map.value.kind === 'raid' ? 'raid' : 'dungeon'],
      };
    case 'ignore': {
      const friend = world.contacts.value.friends.find(({ name }) => name.toLowerCase() === command.name.toLowerCase());
      return command.on && friend ? { text: SAYS.ignoreFriend(friend.name), action: PEOPLE_TEXT.menu.ignore } : null;
    }
    default: {
      const guild = world.guild.value;
      return guild && aboutGuild(guild, world.siege.value?.owner === guild.name, command);
    }
  }
}
