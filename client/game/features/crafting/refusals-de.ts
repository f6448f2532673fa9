import type { CRAFTING_REFUSALS } from '../../../../src/features/crafting/protocol.ts';

export const REFUSALS_DE: Record<keyof typeof CRAFTING_REFUSALS, string> = {
  'unknown-recipe': 'Dieses Rezept gibt es nicht.',
  'wrong-profession': 'Dafür brauchst du einen anderen Beruf.',
  'same-profession': 'Das ist schon dein Beruf.',
  depleted: 'Hier gibt es nichts mehr zu sammeln.',
  'no-workshop': 'Du musst in einer Werkstatt sein.',
  'no-materials': 'Dir fehlt das Material.',
  'no-water': 'Du musst am Wasser stehen.',
};
