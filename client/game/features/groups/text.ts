import { bilingual } from '../../text/language.ts';

export const GROUP_TEXT = bilingual(
  {
    title: 'Destination',
    boundFor: (place: string): string => `Bound for ${place}`,
    byBrowser: 'You lead. The dungeon browser fills any free seats and takes you in.',
    onFoot: 'You lead, and the others follow you there.',
    setOut: 'Set out',
    drop: 'Go elsewhere',
  },
  {
    title: 'Reiseziel',
    boundFor: (place) => `Ziel: ${place}`,
    byBrowser: 'Du führst. Die Dungeonsuche füllt freie Plätze und bringt euch hinein.',
    onFoot: 'Du führst, und die anderen folgen dir dorthin.',
    setOut: 'Aufbrechen',
    drop: 'Woandershin',
  },
);
