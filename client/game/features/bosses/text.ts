import { bilingual } from '../../text/language.ts';

export const BOSS_TEXT = bilingual(
  {
    title: 'What to do',
    yells: (boss: string, text: string): string => `${boss} yells: ${text}`,
    stop: 'Hold your fire',
    done: 'Good, stay like this',
    cover: 'Cover',
    interrupts: (count: number): string => (count > 1 ? `Interrupt ×${count}` : 'Interrupt'),
    pulse: 'Blast',
    dispel: 'Dispel',
    swap: 'Taunt',
  },
  {
    title: 'Was zu tun ist',
    yells: (boss, text) => `${boss} schreit: ${text}`,
    stop: 'Angriff einstellen',
    done: 'Gut, bleib so',
    cover: 'Deckung',
    interrupts: (count) => (count > 1 ? `Unterbrechen ×${count}` : 'Unterbrechen'),
    pulse: 'Druckwelle',
    dispel: 'Bannen',
    swap: 'Spott',
  },
);
