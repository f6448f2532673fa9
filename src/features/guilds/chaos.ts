import type { Chaos, Picker } from '../../sim/chaos.ts';
import { RANKS } from './protocol.ts';

const GUILD_NAMES = ['Larks', 'Moles', 'Newts', 'Owls'];

const guildmate = (pick: Picker): { name: string } => pick.someone(pick.view.guild?.members ?? []);

function anyGuild(pick: Picker): { name: string } {
  const names = pick.engine.world.coordinator.realm.state.guilds.map(({ name }) => name);
  return { name: pick.either(names, GUILD_NAMES) };
}

export const CHAOS: Chaos = {
  commands: {
    'guild-found': (pick) => ({ type: 'guild-found', name: pick.dice.oneOf(GUILD_NAMES) }),
    'guild-invite': (pick) => ({ type: 'guild-invite', ...pick.someone(pick.engine.residents()) }),
    'guild-answer': (pick) => ({ type: 'guild-answer', accept: pick.flag() }),
    'guild-apply': (pick) => ({
      type: 'guild-apply',
      ...pick.someone(pick.engine.residents().filter(({ badge }) => badge)),
    }),
    'guild-admit': (pick) => ({ type: 'guild-admit', ...pick.someone(), accept: pick.flag() }),
    'guild-leave': () => ({ type: 'guild-leave' }),
    'guild-kick': (pick) => ({ type: 'guild-kick', ...guildmate(pick) }),
    'guild-rank': (pick) => ({ type: 'guild-rank', ...guildmate(pick), rank: pick.dice.oneOf(RANKS) }),
    'guild-ally': (pick) => ({ type: 'guild-ally', ...anyGuild(pick) }),
    'guild-decline': (pick) => ({ type: 'guild-decline', ...anyGuild(pick) }),
    'guild-revoke': (pick) => ({ type: 'guild-revoke', ...anyGuild(pick) }),
    'guild-take-over': () => ({ type: 'guild-take-over' }),
    'guild-unally': (pick) => ({ type: 'guild-unally', name: pick.flag() ? null : anyGuild(pick).name }),
    'guild-deposit': (pick) => ({ type: 'guild-deposit', ...pick.goods() }),
    'guild-withdraw': (pick) => ({ type: 'guild-withdraw', ...pick.goods() }),
  },
};
