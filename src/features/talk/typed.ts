import type { Entry } from '../../protocol/typed/entry.ts';
import { entityNamed, selectedTarget } from '../../protocol/typed/scene.ts';

export const TALK_ENTRIES: readonly Entry[] = [
  {
    usage: '/follow [NAME]',
    summary: {
      en: 'Keeps up with someone until you walk, stop or attack; your target unless named.',
      de: 'Läuft jemandem nach, bis du selbst gehst, anhältst oder angreifst; ohne Namen deinem Ziel.',
    },
    read(words) {
      const name = words.optionalRest();
      return (scene) => ({ type: 'follow', target: name === null ? selectedTarget(scene) : entityNamed(scene, name) });
    },
  },
];
