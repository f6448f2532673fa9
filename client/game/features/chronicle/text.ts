import { bilingual } from '../../text/language.ts';

export const CHRONICLE_TEXT = bilingual(
  {
    title: 'Chronicle',
    scopes: { all: 'The realm', known: 'Those I know', away: 'While you were away' },
    search: 'A character or guild',
    empty: {
      all: 'Nothing has been written yet.',
      known: 'Nothing has been written of those whom you know.',
      away: 'Nothing happened to those whom you know.',
    },
    nothingOn: (name: string): string => `Nothing has been written of ${name}.`,
    causes: 'What led to it',
    newer: 'Newer',
    older: 'Older',
    readOn: 'Open the chronicle',
    more: 'And more.',
  },
  {
    title: 'Chronik',
    scopes: { all: 'Das Reich', known: 'Meine Bekannten', away: 'Während du fort warst' },
    search: 'Eine Figur oder Gilde',
    empty: {
      all: 'Noch ist nichts verzeichnet.',
      known: 'Über deine Bekannten ist nichts verzeichnet.',
      away: 'Deinen Bekannten ist nichts widerfahren.',
    },
    nothingOn: (name) => `Über ${name} ist nichts verzeichnet.`,
    causes: 'Wie es dazu kam',
    newer: 'Neuere',
    older: 'Ältere',
    readOn: 'Chronik öffnen',
    more: 'Und mehr.',
  },
);
