import { GRADES } from '../../content/schema/instances.ts';
import type { Entry } from '../../protocol/typed/entry.ts';
import { always, bare, perhapsNaming } from '../../protocol/typed/entry.ts';
import { idIn } from '../../protocol/typed/scene.ts';

export const INSTANCE_ENTRIES: readonly Entry[] = [
  {
    usage: '/queue [dungeon|raid|MAP|any|leave]',
    summary: {
      en: 'Enters the dungeon browser, alone or with your party. With nothing after it, it leaves if you are queued. `any` takes bots of any level.',
      de: 'Meldet dich oder deine Gruppe bei der Dungeonsuche an. Ohne Zusatz meldet es dich wieder ab. `any` nimmt Bots jeder Stufe.',
    },
    read: perhapsNaming(({ content, view }, wish) => {
      if (wish?.toLowerCase() === 'any') return { type: 'queue', wish: null, anyLevel: true };
      const leaves = wish === null ? view.self.queue !== null : wish.toLowerCase() === 'leave';
      return leaves ? { type: 'unqueue' } : { type: 'queue', wish: wish && idIn(content, 'maps', wish) };
    }),
  },
  bare(
    { type: 'exit' },
    {
      en: 'Leaves a dungeon or raid, from anywhere in it.',
      de: 'Verlässt einen Dungeon oder Schlachtzug, von jeder Stelle aus.',
    },
  ),
  {
    usage: `/difficulty ${GRADES.join('|')} [PLAYERS]`,
    summary: {
      en: 'Chooses how hard your dungeons are, and the size of your raids.',
      de: 'Wählt, wie schwer deine Dungeons und wie groß deine Schlachtzüge sind.',
    },
    read: (words) =>
      always({
        type: 'difficulty',
        grade: words.choice('GRADE', GRADES),
        players: words.done ? 25 : words.integer('PLAYERS', 1, 40),
      }),
  },
];
