import { MOST_ZEN } from '../../protocol/fields.ts';
import type { Entry, TypedCommand } from '../../protocol/typed/entry.ts';
import { always, plain } from '../../protocol/typed/entry.ts';
import { idIn } from '../../protocol/typed/scene.ts';
import type { Wording } from '../../protocol/typed/wording.ts';
import type { Words } from '../../protocol/typed/words.ts';
import { channelEntry } from '../chat/typed.ts';
import { RANKS } from './protocol.ts';

function banking(verb: 'deposit' | 'withdraw', summary: Wording): Entry {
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

function admission(verb: 'admit' | 'refuse', summary: Wording): Entry {
  const accept = verb === 'admit';
  return plain(`/guild ${verb} NAME`, summary, (words) => ({ type: 'guild-admit', name: words.next('NAME'), accept }));
}

export const GUILD_ENTRIES: readonly Entry[] = [
  { ...channelEntry('guild', { en: 'Speaks to your guild.', de: 'Spricht zu deiner Gilde.' }), usage: '/g TEXT' },
  channelEntry('alliance', {
    en: 'Speaks to your guild and its allies.',
    de: 'Spricht zu deiner Gilde und ihren Verbündeten.',
  }),
  plain(
    '/guild found NAME',
    { en: 'Founds a guild, with you as its master.', de: 'Gründet eine Gilde, die du leitest.' },
    (words) => ({
      type: 'guild-found',
      name: words.rest('NAME'),
    }),
  ),
  plain(
    '/guild invite NAME',
    { en: 'Invites someone, anywhere, to your guild.', de: 'Lädt jemanden in deine Gilde ein, wo er auch ist.' },
    (words) => ({
      type: 'guild-invite',
      name: words.next('NAME'),
    }),
  ),
  plain(
    '/guild apply NAME',
    { en: 'Asks an officer for a place in their guild.', de: 'Bittet einen Offizier um einen Platz in seiner Gilde.' },
    (words) => ({
      type: 'guild-apply',
      name: words.next('NAME'),
    }),
  ),
  admission('admit', {
    en: 'Takes in someone who has applied to your guild.',
    de: 'Nimmt jemanden auf, der sich bei deiner Gilde beworben hat.',
  }),
  admission('refuse', {
    en: 'Turns down someone who has applied to your guild.',
    de: 'Lehnt jemanden ab, der sich bei deiner Gilde beworben hat.',
  }),
  plain(
    '/guild leave',
    {
      en: 'Leaves your guild. It ends with its last member.',
      de: 'Verlässt deine Gilde. Mit ihrem letzten Mitglied endet sie.',
    },
    () => ({ type: 'guild-leave' }),
  ),
  plain(
    '/guild kick NAME',
    { en: 'Removes a member of lower rank.', de: 'Entfernt ein Mitglied mit niedrigerem Rang.' },
    (words) => ({
      type: 'guild-kick',
      name: words.next('NAME'),
    }),
  ),
  plain(
    `/guild rank NAME ${RANKS.join('|')}`,
    {
      en: "Changes a member's rank, or hands the guild over.",
      de: 'Ändert den Rang eines Mitglieds, oder übergibt die Gilde.',
    },
    (words) => ({
      type: 'guild-rank',
      name: words.next('NAME'),
      rank: words.choice('RANK', RANKS),
    }),
  ),
  plain(
    '/guild ally GUILD',
    {
      en: 'Offers a guild a place in your alliance, or takes the place that it has offered.',
      de: 'Bietet einer Gilde einen Platz in deinem Bündnis an, oder nimmt ihr Angebot an.',
    },
    (words) => ({
      type: 'guild-ally',
      name: words.rest('GUILD'),
    }),
  ),
  plain(
    '/guild unally [GUILD]',
    {
      en: 'Puts a guild out of the alliance that you lead, or leaves the alliance.',
      de: 'Entlässt eine Gilde aus dem Bündnis, das du anführst, oder verlässt das Bündnis.',
    },
    (words) => ({
      type: 'guild-unally',
      name: words.optionalRest(),
    }),
  ),
  plain(
    '/guild decline GUILD',
    {
      en: 'Turns down the place in its alliance that a guild has offered.',
      de: 'Lehnt den Platz ab, den eine Gilde in ihrem Bündnis angeboten hat.',
    },
    (words) => ({
      type: 'guild-decline',
      name: words.rest('GUILD'),
    }),
  ),
  plain(
    '/guild revoke GUILD',
    {
      en: 'Takes back the place in your alliance that you have offered a guild.',
      de: 'Zieht das Bündnisangebot zurück, das du einer Gilde gemacht hast.',
    },
    (words) => ({
      type: 'guild-revoke',
      name: words.rest('GUILD'),
    }),
  ),
  plain(
    '/guild takeover',
    {
      en: 'Makes you the master of a guild whose master has long been away.',
      de: 'Übergibt dir die Leitung einer Gilde, deren Meister lange fort war.',
    },
    () => ({
      type: 'guild-take-over',
    }),
  ),
  banking('deposit', {
    en: 'Gives Zen, or items, to the guild bank.',
    de: 'Gibt der Gildenbank Zen oder Gegenstände.',
  }),
  banking('withdraw', {
    en: 'Draws Zen, or items, from the guild bank.',
    de: 'Nimmt Zen oder Gegenstände aus der Gildenbank.',
  }),
];
