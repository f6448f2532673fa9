import type { Entry } from '../../protocol/typed/entry.ts';
import { bare, namedOrNone, perhapsNaming } from '../../protocol/typed/entry.ts';
import { selectedTarget } from '../../protocol/typed/scene.ts';

export const DUEL_ENTRIES: readonly Entry[] = [
  {
    usage: '/duel [NAME]',
    summary: {
      en: 'Challenges someone to a fight that nobody dies of; your target unless named.',
      de: 'Fordert jemanden zu einem Kampf, in dem niemand stirbt; ohne Namen dein Ziel.',
    },
    read: perhapsNaming((scene, name) => ({ type: 'duel', target: namedOrNone(scene, name) ?? selectedTarget(scene) })),
  },
  bare({ type: 'forfeit' }, { en: 'Gives up a duel.', de: 'Gibt ein Duell auf.' }),
];
