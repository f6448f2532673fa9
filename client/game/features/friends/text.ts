import { bilingual } from '../../text/language.ts';

export const FRIENDS_TEXT = bilingual(
  {
    people: {
      title: 'People',
      tabs: { online: 'Online', friends: 'Friends', ignored: 'Ignored' },
      search: 'Search by name or guild',
      found: (shown: number, total: number): string =>
        shown < total ? `${shown} of ${total} online` : `${total} online`,
      name: 'Name',
      bot: 'Bot',
      person: 'Person',
      offline: 'Offline',
      invite: 'Invite',
      more: (name: string): string => `More about ${name}`,
      noFriends: 'No friends yet. Add them here, or from their menu.',
      noIgnored: 'You ignore nobody. Those you ignore cannot whisper to you, invite, duel or trade with you.',
    },
    menu: {
      befriend: 'Add friend',
      unfriend: 'Remove friend',
      ignore: 'Ignore',
      unignore: 'Stop ignoring',
    },
    confirmIgnore: (name: string): string => `Ignore ${name}? That takes them off your list of friends.`,
  },
  {
    people: {
      title: 'Leute',
      tabs: { online: 'Online', friends: 'Freunde', ignored: 'Ignoriert' },
      search: 'Name oder Gilde suchen',
      found: (shown, total) => (shown < total ? `${shown} von ${total} online` : `${total} online`),
      name: 'Name',
      bot: 'Bot',
      person: 'Mensch',
      offline: 'Offline',
      invite: 'Einladen',
      more: (name) => `Mehr zu ${name}`,
      noFriends: 'Noch keine Freunde. Füge sie hier oder über ihr Menü hinzu.',
      noIgnored:
        'Du ignorierst niemanden. Wen du ignorierst, der kann dir nicht flüstern, dich einladen, fordern oder mit dir handeln.',
    },
    menu: {
      befriend: 'Als Freund merken',
      unfriend: 'Freund entfernen',
      ignore: 'Ignorieren',
      unignore: 'Nicht mehr ignorieren',
    },
    confirmIgnore: (name) => `${name} ignorieren? Damit fällt ${name} aus deiner Freundesliste.`,
  },
);
