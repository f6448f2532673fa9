import type { Choice } from '../../../../src/features/loot/protocol.ts';
import { bilingual } from '../../text/language.ts';

export const LOOT_TEXT = bilingual(
  {
    title: (item: string): string => `Roll for ${item}`,
    choices: { need: 'Need', greed: 'Greed', pass: 'Pass' } satisfies Record<Choice, string>,
    meanings: {
      need: 'You want to wear it. Need wins over greed.',
      greed: 'You take it if nobody needs it.',
      pass: 'You leave it to the others.',
    } satisfies Record<Choice, string>,
    undecided: 'Deciding',
    otherClass: 'Not for your class',
    offered: (item: string): string => `Your party finds ${item}.`,
    youWin: (item: string, how: string): string => `You win ${item} (${how})!`,
    wins: (name: string, item: string, how: string): string => `${name} wins ${item} (${how}).`,
    passed: (item: string): string => `Everyone passes on ${item}.`,
    granted: (goods: string): string => `For seeing it through, you receive ${goods}.`,
  },
  {
    title: (item) => `Würfeln um ${item}`,
    choices: { need: 'Bedarf', greed: 'Gier', pass: 'Passen' },
    meanings: {
      need: 'Du willst es tragen. Bedarf geht vor Gier.',
      greed: 'Du nimmst es, wenn niemand Bedarf hat.',
      pass: 'Du überlässt es den anderen.',
    },
    undecided: 'Offen',
    otherClass: 'Nicht für deine Klasse',
    offered: (item) => `Deine Gruppe findet ${item}.`,
    youWin: (item, how) => `Du gewinnst ${item} (${how})!`,
    wins: (name, item, how) => `${name} gewinnt ${item} (${how}).`,
    passed: (item) => `Alle passen bei ${item}.`,
    granted: (goods) => `Fürs Durchhalten erhältst du ${goods}.`,
  },
);
