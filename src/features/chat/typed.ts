import type { Channel } from '../../protocol/commands.ts';
import type { Entry } from '../../protocol/typed/entry.ts';
import { always } from '../../protocol/typed/entry.ts';
import type { Wording } from '../../protocol/typed/wording.ts';

export function channelEntry(channel: Channel, summary: Wording): Entry {
  return {
    usage: `/${channel} TEXT`,
    summary,
    read: (words) => always({ type: 'chat', channel, to: null, say: words.rest('TEXT') }),
  };
}

export const CHAT_ENTRIES: readonly Entry[] = [
  channelEntry('say', { en: 'Speaks to those nearby.', de: 'Spricht zu allen in der Nähe.' }),
  channelEntry('zone', { en: 'Speaks to the whole map.', de: 'Spricht zur ganzen Karte.' }),
  channelEntry('faction', { en: 'Speaks to your faction.', de: 'Spricht zu deiner Fraktion.' }),
  channelEntry('trade', {
    en: "Speaks on your faction's trade channel.",
    de: 'Spricht im Handelskanal deiner Fraktion.',
  }),
  channelEntry('world', { en: 'Speaks to everyone.', de: 'Spricht zu allen.' }),
  {
    ...channelEntry('sucheNachGruppe', {
      en: 'Looks for a group among your faction in the capitals.',
      de: 'Sucht in den Hauptstädten eine Gruppe deiner Fraktion.',
    }),
    usage: '/lfg|/suchenachgruppe TEXT',
  },
  {
    usage: '/whisper|/w NAME TEXT',
    summary: { en: 'Speaks to one character, anywhere.', de: 'Spricht zu einem Charakter, wo er auch ist.' },
    read: (words) => always({ type: 'chat', channel: 'whisper', to: words.next('NAME'), say: words.rest('TEXT') }),
  },
];
