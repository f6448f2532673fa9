import { quote } from '../../content/pack/problems.ts';
import { SIEGE_STATES, WORKS } from '../../content/schema/siege.ts';
import type { GuildStaging, SiegeStaging } from '../../protocol/inputs.ts';
import { SIDES } from './protocol.ts';
import { Rejection, rejectionOf, type Words } from '../../protocol/typed/words.ts';
import type { ConsoleHost } from '../../console/host.ts';
import { type Action, type LineKind, residentCalled } from '../../console/line.ts';

function guildLine(
  verb: string,
  operands: string,
  summary: string,
  read: (words: Words) => (host: ConsoleHost) => GuildStaging,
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

function siegeLine(verb: string, operands: string, summary: string, read: (words: Words) => SiegeStaging): LineKind {
  return {
    keywords: `siege ${verb}`,
    usage: `siege ${verb} ${operands}`.trim(),
    summary,
    read(words: Words): Action {
      const staging = read(words);
      return ({ realm }) => realm.demand({ type: 'siege', staging });
    },
  };
}

export const GUILDS_AND_SIEGE: readonly LineKind[] = [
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
        if (name === null) return { guilds: engine.guildNames() };
        const guild = engine.guild(name);
        if (!guild) throw new Rejection('unknown-guild', `There is no guild ${quote(name)}.`);
        const { rank: _, mayTakeOver: __, ...shown } = guild;
        return shown;
      };
    },
  },
  {
    keywords: 'siege status',
    usage: 'siege status',
    summary: 'Shows the state, the owner, the sides, and every gate, statue, machine and switch.',
    read:
      () =>
      ({ realm }) => {
        const status = realm.engine.siegeOverview();
        if (!status) throw rejectionOf('no-siege');
        return status;
      },
  },
  siegeLine('start', '', 'Runs a whole cycle now. The battle starts within five minutes.', () => ({ type: 'start' })),
  siegeLine('state', 'STATE', 'Steps forward to that state and stays there, across restarts too.', (words) => ({
    type: 'state',
    state: words.choice('STATE', SIEGE_STATES),
  })),
  siegeLine('resume', '', 'Returns to the calendar.', () => ({ type: 'resume' })),
  siegeLine('owner', 'GUILD', 'Gives a guild the castle.', (words) => ({ type: 'owner', guild: words.next('GUILD') })),
  siegeLine(
    'side',
    'GUILD SIDE',
    'Puts a guild and its allies on a side, or on none, until the cycle ends.',
    (words) => {
      const [guild, side] = [words.next('GUILD'), words.choice('SIDE', [...SIDES, 'None'] as const)];
      return { type: 'side', guild, side: side === 'None' ? null : side };
    },
  ),
  siegeLine('damage', 'gate|statue N AMOUNT', 'Takes that much health off, as it is.', (words) => ({
    type: 'damage',
    kind: words.choice('KIND', WORKS),
    number: words.integer('N', 0, Number.MAX_SAFE_INTEGER),
    amount: words.integer('AMOUNT', 0, Number.MAX_SAFE_INTEGER),
  })),
];
