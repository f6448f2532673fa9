// The hints of the first ten minutes.
import { bilingual } from '../text/language.ts';

/** A hint's text is given whether the player uses a finger. */
export const HINT_TEXT = bilingual(
  {
    title: 'Hint',
    hints: 'Hints',
    count: (step: number, steps: number): string => `Step ${step} of ${steps}`,
    skip: 'Skip',
    off: 'Turn hints off',
    finish: 'Finish',
    lead: 'Take me there',
    show: 'Show me',
    walk: {
      title: 'Stretch your legs',
      text: (touch: boolean): string =>
        touch ? 'Tap the ground to walk there.' : 'Click the ground to walk there, or use W A S D.',
    },
    wave: {
      title: 'Say hello',
      text: (touch: boolean): string =>
        `${touch ? 'Rest a finger on' : 'Right-click'} someone and choose Wave. Most here are bots, and they answer.`,
    },
    fight: {
      title: 'Your first fight',
      text: (touch: boolean): string =>
        touch
          ? 'Tap a monster to attack it, then tap your abilities below.'
          : 'Click a monster to attack it, then press 1 for your first ability.',
    },
    loot: {
      title: 'To the victor',
      text: (touch: boolean): string =>
        touch ? 'Tap the glinting corpse to loot it.' : 'Click the glinting corpse, or press F, to loot it.',
    },
    farewell: {
      title: 'The realm is yours',
      text: (): string => 'The world map takes you anywhere, and the house in the menu takes you home.',
    },
  },
  {
    title: 'Tipp',
    hints: 'Tipps',
    count: (step, steps) => `Schritt ${step} von ${steps}`,
    skip: 'Überspringen',
    off: 'Tipps ausschalten',
    finish: 'Fertig',
    lead: 'Bring mich hin',
    show: 'Zeig es mir',
    walk: {
      title: 'Die ersten Schritte',
      text: (touch) =>
        touch ? 'Tippe auf den Boden, um dorthin zu gehen.' : 'Klicke auf den Boden oder geh mit W A S D.',
    },
    wave: {
      title: 'Sag Hallo',
      text: (touch) =>
        `${touch ? 'Halte den Finger auf jemanden' : 'Klicke jemanden mit rechts an'} und wähle Winken. Die meisten hier sind Bots, und sie antworten.`,
    },
    fight: {
      title: 'Dein erster Kampf',
      text: (touch) =>
        touch
          ? 'Tippe ein Monster an, um es anzugreifen, und dann unten deine Fähigkeiten.'
          : 'Klicke ein Monster an, um es anzugreifen, und drücke 1 für deine erste Fähigkeit.',
    },
    loot: {
      title: 'Dem Sieger die Beute',
      text: (touch) => (touch ? 'Tippe auf die glitzernde Leiche.' : 'Klicke auf die glitzernde Leiche oder drücke F.'),
    },
    farewell: {
      title: 'Das Reich gehört dir',
      text: () => 'Die Weltkarte bringt dich überallhin, und das Haus im Menü bringt dich heim.',
    },
  },
);
