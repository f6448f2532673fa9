import { bilingual } from '../../text/language.ts';

export const CRAFTING_TEXT = bilingual(
  {
    title: 'Crafting',
    skill: (profession: string, skill: number): string => `${profession}, skill ${skill}`,
    make: 'Make',
    away: 'Crafting needs a workshop. Capitals and outposts have them.',
    change: 'Change profession. You keep your skill in each.',
    fish: 'Fish',
    events: {
      nothingCaught: 'Nothing bites.',
      GATHERED: (item: string): string => `You gather ${item}.`,
      CRAFTED: (item: string): string => `You make ${item}.`,
      FISHED: (item: string): string => `You catch ${item}.`,
    },
  },
  {
    title: 'Handwerk',
    skill: (profession, skill) => `${profession}, Fertigkeit ${skill}`,
    make: 'Herstellen',
    away: 'Dafür brauchst du eine Werkstatt. Es gibt sie in Hauptstädten und Außenposten.',
    change: 'Beruf wechseln. Deine Fertigkeit bleibt dir in jedem erhalten.',
    fish: 'Angeln',
    events: {
      nothingCaught: 'Nichts beißt an.',
      GATHERED: (item) => `Du sammelst ${item}.`,
      CRAFTED: (item) => `Du stellst ${item} her.`,
      FISHED: (item) => `Du fängst ${item}.`,
    },
  },
);
