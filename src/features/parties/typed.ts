import type { Entry } from '../../protocol/typed/entry.ts';
import { always, bare, perhapsNaming } from '../../protocol/typed/entry.ts';
import { idIn } from '../../protocol/typed/scene.ts';
import type { Wording } from '../../protocol/typed/wording.ts';
import { channelEntry } from '../chat/typed.ts';
import { ORDERS } from './protocol.ts';

function aboutMember(type: 'invite' | 'join' | 'kick' | 'promote', summary: Wording): Entry {
  return { usage: `/${type} NAME`, summary, read: (words) => always({ type, name: words.next('NAME') }) };
}

export const PARTY_ENTRIES: readonly Entry[] = [
  channelEntry('party', { en: 'Speaks to your party.', de: 'Spricht zu deiner Gruppe.' }),
  aboutMember('invite', {
    en: 'Invites someone, anywhere, to your party.',
    de: 'Lädt jemanden in deine Gruppe ein, wo er auch ist.',
  }),
  aboutMember('join', {
    en: "Asks for a place in someone's party.",
    de: 'Bittet um einen Platz in der Gruppe von jemandem.',
  }),
  bare(
    { type: 'leave' },
    {
      en: 'Leaves your party, and withdraws your invitations.',
      de: 'Verlässt deine Gruppe und zieht deine Einladungen zurück.',
    },
  ),
  aboutMember('kick', {
    en: 'Removes a member of the party that you lead.',
    de: 'Entfernt ein Mitglied aus der Gruppe, die du anführst.',
  }),
  aboutMember('promote', {
    en: 'Makes another member the leader.',
    de: 'Übergibt einem anderen Mitglied die Führung.',
  }),
  {
    usage: '/takelead',
    summary: {
      en: 'Makes you the leader of a party whose leader has been offline for a while.',
      de: 'Übergibt dir die Führung einer Gruppe, deren Anführer seit einer Weile offline ist.',
    },
    read: () => always({ type: 'take-lead' }),
  },
  {
    usage: `/bots ${ORDERS.join('|')}`,
    summary: {
      en: 'Gives an order to the bots of the party that you lead.',
      de: 'Gibt den Bots der Gruppe, die du anführst, einen Befehl.',
    },
    read: (words) => always({ type: 'order', order: words.choice('ORDER', ORDERS) }),
  },
  {
    usage: '/open|/close',
    summary: {
      en: 'Lets loners ask to join the party that you lead, or stops them.',
      de: 'Erlaubt oder verbietet anderen, um einen Platz in deiner Gruppe zu bitten.',
    },
    read: (_, name) => always({ type: 'open', open: name.toLowerCase() === 'open' }),
  },
  {
    usage: '/destination [MAP]',
    summary: {
      en: 'Tells the party that you lead where it is bound. With nothing after it, it is bound nowhere.',
      de: 'Sagt der Gruppe, die du anführst, wohin es geht. Ohne Zusatz hat sie kein Ziel.',
    },
    read: perhapsNaming(({ content }, map) => ({ type: 'destination', map: map && idIn(content, 'maps', map) })),
  },
  bare({ type: 'afk' }, { en: 'Says that you are away, or back.', de: 'Meldet dich abwesend oder zurück.' }),
];
