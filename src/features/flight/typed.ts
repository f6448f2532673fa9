import type { Entry } from '../../protocol/typed/entry.ts';
import { always, bare } from '../../protocol/typed/entry.ts';

export const FLIGHT_ENTRIES: readonly Entry[] = [
  {
    usage: '/mount|/fly',
    summary: {
      en: 'Takes to the air, with a licence and a mount. /walk then flies.',
      de: 'Hebt ab, mit Lizenz und Reittier. Mit /walk fliegst du dann.',
    },
    read: () => always({ type: 'mount' }),
  },
  bare({ type: 'land' }, { en: 'Comes down.', de: 'Landet.' }),
];
