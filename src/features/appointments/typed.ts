import type { Entry, TypedCommand } from '../../protocol/typed/entry.ts';
import { plain } from '../../protocol/typed/entry.ts';
import { idIn } from '../../protocol/typed/scene.ts';
import type { Words } from '../../protocol/typed/words.ts';
import { readInteger } from '../../protocol/typed/words.ts';
import { CIRCLES } from './protocol.ts';

const idOrNext = (words: Words): number | null => (words.done ? null : words.integer('ID', 1, Number.MAX_SAFE_INTEGER));

/** As in 21, 21:00 or 21h. */
function hourIn(words: Words): number {
  return readInteger('HOUR', words.next('HOUR').replace(/([:.]00|h)$/i, ''), 0, 23);
}

export const APPOINTMENT_ENTRIES: readonly Entry[] = [
  {
    usage: '/outing plan PLACE HOUR',
    summary: {
      en: 'Plans a dungeon or raid for a later hour.',
      de: 'Plant einen Dungeon oder Raid für eine spätere Stunde.',
    },
    read(words: Words): TypedCommand {
      const [place, hour] = [words.allBut('PLACE', 1), hourIn(words)];
      return ({ content }) => ({ type: 'outing-plan', map: idIn(content, 'maps', place), hour, meeting: null });
    },
  },
  plain(
    '/outing ask NAME [ID]',
    { en: 'Asks someone to come along.', de: 'Fragt jemanden, ob er mitkommt.' },
    (words) => ({
      type: 'outing-ask',
      name: words.next('NAME'),
      outing: idOrNext(words),
    }),
  ),
  plain(
    '/outing open guild|faction [ID]',
    { en: 'Lets your guild or faction sign up.', de: 'Öffnet den Ausflug für deine Gilde oder Fraktion.' },
    (words) => ({
      type: 'outing-open',
      to: words.choice('CIRCLE', CIRCLES),
      outing: idOrNext(words),
    }),
  ),
  plain('/outing accept [ID]', { en: 'Agrees to an outing.', de: 'Sagt einen Ausflug zu.' }, (words) => ({
    type: 'outing-answer',
    accept: true,
    reason: null,
    outing: idOrNext(words),
  })),
  plain(
    '/outing decline [ID]',
    { en: 'Turns an outing down, or backs out of it.', de: 'Lehnt einen Ausflug ab oder zieht die Zusage zurück.' },
    (words) => ({
      type: 'outing-answer',
      accept: false,
      reason: null,
      outing: idOrNext(words),
    }),
  ),
  plain('/outing cancel [ID]', { en: 'Calls your outing off.', de: 'Sagt deinen Ausflug ab.' }, (words) => ({
    type: 'outing-cancel',
    outing: idOrNext(words),
  })),
  plain('/outing list', { en: 'Lists your appointments.', de: 'Listet deine Verabredungen auf.' }, () => ({
    type: 'outing-list',
  })),
];
