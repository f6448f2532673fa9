// The `/commands` of guilds and the siege.
import { UPGRADES, WORKS } from '../../content/schema/siege.ts';
import { MAX_MAP_SIDE } from '../../content/world-map.ts';
import { type Command, MOST_ZEN } from '../../protocol/commands.ts';
import { RANKS } from '../guilds/protocol.ts';
import { entityNamed, idIn, nearestEntity } from '../../protocol/typed/scene.ts';
import { BATTLE_ORDERS, SIDES, TAXES } from './protocol.ts';
import { always, chat, type Entry, type TypedCommand } from '../../protocol/typed/entry.ts';
import type { Words } from '../../protocol/typed/words.ts';

/** For a command that names nothing in view. */
function plain(usage: string, summary: string, read: (words: Words) => Command): Entry {
  return { usage, summary, read: (words) => always(read(words)) };
}

function banking(verb: 'deposit' | 'withdraw', summary: string): Entry {
  return {
    usage: `/guild ${verb} COUNT [ITEM]`,
    summary,
    read(words: Words): TypedCommand {
      const count = words.integer('COUNT', 1, MOST_ZEN);
      const item = words.optionalRest();
      const type = `guild-${verb}` as const;
      if (item === null || item.toLowerCase() === 'zen') return always({ type, zen: count, items: [] });
      return ({ content }) => ({ type, zen: 0, items: [{ item: idIn(content, 'items', item), count }] });
    },
  };
}

function admission(verb: 'admit' | 'refuse', summary: string): Entry {
  const accept = verb === 'admit';
  return plain(`/guild ${verb} NAME`, summary, (words) => ({ type: 'guild-admit', name: words.next('NAME'), accept }));
}

function work(words: Words): { kind: (typeof WORKS)[number]; number: number } {
  return { kind: words.choice('KIND', WORKS), number: words.integer('N', 0, Number.MAX_SAFE_INTEGER) };
}

const LAST_TILE = MAX_MAP_SIDE - 1;

export const SIEGE_ENTRIES: readonly Entry[] = [
  { ...chat('guild', 'Speaks to your guild.'), usage: '/g TEXT' },
  chat('alliance', 'Speaks to your guild and its allies.'),
  chat('side', 'Speaks to your side in the siege.'),
  plain('/guild found NAME', 'Founds a guild, with you as its master.', (words) => ({
    type: 'guild-found',
    name: words.rest('NAME'),
  })),
  plain('/guild invite NAME', 'Invites someone, anywhere, to your guild.', (words) => ({
    type: 'guild-invite',
    name: words.next('NAME'),
  })),
  plain('/guild apply NAME', 'Asks an officer for a place in their guild.', (words) => ({
    type: 'guild-apply',
    name: words.next('NAME'),
  })),
  admission('admit', 'Takes in someone who has applied to your guild.'),
  admission('refuse', 'Turns down someone who has applied to your guild.'),
  plain('/guild leave', 'Leaves your guild. It ends with its last member.', () => ({ type: 'guild-leave' })),
  plain('/guild kick NAME', 'Removes a member of lower rank.', (words) => ({
    type: 'guild-kick',
    name: words.next('NAME'),
  })),
  plain(`/guild rank NAME ${RANKS.join('|')}`, "Changes a member's rank, or hands the guild over.", (words) => ({
    type: 'guild-rank',
    name: words.next('NAME'),
    rank: words.choice('RANK', RANKS),
  })),
  plain(
    '/guild ally GUILD',
    'Offers a guild a place in your alliance, or takes the place that it has offered.',
    (words) => ({
      type: 'guild-ally',
      name: words.rest('GUILD'),
    }),
  ),
  plain(
    '/guild unally [GUILD]',
    'Puts a guild out of the alliance that you lead, or leaves the alliance.',
    (words) => ({
      type: 'guild-unally',
      name: words.optionalRest(),
    }),
  ),
  plain('/guild decline GUILD', 'Turns down the place in its alliance that a guild has offered.', (words) => ({
    type: 'guild-decline',
    name: words.rest('GUILD'),
  })),
  plain('/guild revoke GUILD', 'Takes back the place in your alliance that you have offered a guild.', (words) => ({
    type: 'guild-revoke',
    name: words.rest('GUILD'),
  })),
  plain('/guild takeover', 'Makes you the master of a guild whose master has long been away.', () => ({
    type: 'guild-take-over',
  })),
  banking('deposit', 'Gives Zen, or items, to the guild bank.'),
  banking('withdraw', 'Draws Zen, or items, from the guild bank.'),
  plain('/siege register', 'Signs your guild up to attack the castle.', () => ({ type: 'siege-register' })),
  plain('/siege withdraw', 'Takes that back.', () => ({ type: 'siege-withdraw' })),
  plain('/siege mark', 'Hands in a mark for your guild.', () => ({ type: 'siege-mark' })),
  plain(`/siege enlist ${SIDES.join('|')}|none`, 'Volunteers for a side, or stands down.', (words) => {
    const side = words.choice('SIDE', [...SIDES, 'none'] as const);
    return { type: 'siege-enlist', side: side === 'none' ? null : side };
  }),
  plain(`/siege order ${BATTLE_ORDERS.join('|')} X Y | none`, 'Gives your side an order, or lifts it.', (words) => {
    const order = words.choice('ORDER', [...BATTLE_ORDERS, 'none'] as const);
    if (order === 'none') return { type: 'siege-order', order: null, x: 0, y: 0 };
    return { type: 'siege-order', order, x: words.integer('X', 0, LAST_TILE), y: words.integer('Y', 0, LAST_TILE) };
  }),
  plain('/lever', 'Pulls the nearest lever, which opens or closes its gate.', () => ({ type: 'lever' })),
  {
    usage: '/operate [NAME]',
    summary: 'Takes over a machine, or goes in by a guardsman or postern; the nearest unless named.',
    read(words: Words): TypedCommand {
      const name = words.optionalRest();
      return (scene) => ({
        type: 'operate',
        target: name === null ? nearestEntity(scene, ({ kind }) => kind === 'fitting') : entityNamed(scene, name),
      });
    },
  },
  plain('/fire TARGET', 'Fires the machine that you operate at one of its targets, counted from 1.', (words) => ({
    type: 'fire',
    target: words.integer('TARGET', 0, Number.MAX_SAFE_INTEGER),
  })),
  plain(`/castle upgrade gate|statue N ${UPGRADES.join('|')}`, 'Raises one of its levels.', (words) => ({
    type: 'castle-upgrade',
    ...work(words),
    upgrade: words.choice('UPGRADE', UPGRADES),
  })),
  plain('/castle buy gate|statue N', 'Replaces one that is destroyed.', (words) => ({
    type: 'castle-buy',
    ...work(words),
  })),
  plain('/castle repair gate|statue N', 'Restores its health.', (words) => ({ type: 'castle-repair', ...work(words) })),
  plain('/castle list gates|statues', 'Shows their levels and health.', (words) => ({
    type: 'castle-list',
    kind: words.choice('KIND', ['gates', 'statues']) === 'gates' ? 'gate' : 'statue',
  })),
  plain(
    `/castle tax ${TAXES.join('|')} VALUE`,
    "Sets a tax in percent, or the hunting ground's fee in Zen.",
    (words) => ({
      type: 'castle-tax',
      tax: words.choice('TAX', TAXES),
      value: words.integer('VALUE', 0, MOST_ZEN),
    }),
  ),
  plain('/castle hunt open|closed', 'Opens the hunting ground to all who pay, or closes it.', (words) => ({
    type: 'castle-hunt',
    open: words.choice('STATE', ['open', 'closed']) === 'open',
  })),
  plain('/castle withdraw ZEN', 'Draws from the treasury.', (words) => ({
    type: 'castle-withdraw',
    zen: words.integer('ZEN', 1, MOST_ZEN),
  })),
];
