import { quote } from '../../content/pack/problems.ts';
import { Rejection, type Words } from '../../protocol/typed/words.ts';
import type { Action, LineHost, LineKind } from '../../sim/console-line.ts';
import { residentCalled } from '../../sim/console-line.ts';
import type { GuildStaging } from './protocol.ts';
import { guildViewNamed } from './realm/views.ts';

function guildLine(
  verb: string,
  operands: string,
  summary: string,
  read: (words: Words) => (host: LineHost) => GuildStaging,
): LineKind {
  return {
    keywords: `guild ${verb}`,
    usage: `guild ${verb} ${operands}`,
    summary,
    read(words: Words): Action {
      const staging = read(words);
      return (host) => host.realm.demand({ type: 'guild', staging: staging(host) });
    },
  };
}

export const GUILD_LINES: readonly LineKind[] = [
  guildLine('create', 'GUILD MASTER', 'Founds a guild.', (words) => {
    const [guild, master] = [words.next('GUILD'), words.next('MASTER')];
    return (host) => ({ type: 'create', guild, master: residentCalled(host, master).id });
  }),
  guildLine('add', 'GUILD WHO [assistant]', 'Puts someone in a guild.', (words) => {
    const [guild, who] = [words.next('GUILD'), words.next('WHO')];
    const rank = words.done ? 'member' : words.choice('RANK', ['assistant', 'member'] as const);
    return (host) => ({ type: 'add', guild, who: residentCalled(host, who).id, rank });
  }),
  guildLine(
    'master',
    'GUILD WHO',
    "Makes someone the guild's master. The former one becomes an assistant.",
    (words) => {
      const [guild, who] = [words.next('GUILD'), words.next('WHO')];
      return (host) => ({ type: 'master', guild, who: residentCalled(host, who).id });
    },
  ),
  guildLine('ally', 'GUILD GUILD', "Puts the second guild in the first one's alliance.", (words) => {
    const [guild, ally] = [words.next('GUILD'), words.next('GUILD')];
    return () => ({ type: 'ally', guild, ally });
  }),
  {
    keywords: 'guild show',
    usage: 'guild show [GUILD]',
    summary: "Lists the guilds, or shows one's members, allies and bank.",
    read(words: Words): Action {
      const name = words.done ? null : words.next('GUILD');
      return ({ realm: { engine } }) => {
        const { realm } = engine.world.coordinator;
        if (name === null) return { guilds: realm.state.guilds.map((guild) => guild.name) };
        const guild = guildViewNamed(realm, name);
        if (!guild) throw new Rejection('unknown-guild', `There is no guild ${quote(name)}.`);
        const { rank: _, mayTakeOver: __, ...shown } = guild;
        return shown;
      };
    },
  },
];
