import { always, type Entry, naming } from '../../protocol/typed/entry.ts';
import { idIn } from '../../protocol/typed/scene.ts';

export const BUILD_ENTRIES: readonly Entry[] = [
  {
    usage: '/spec ID',
    summary: {
      en: 'Chooses a specialisation, by its id or name. To change it, stand by a trainer.',
      de: 'Wählt eine Spezialisierung, nach Kennung oder Name. Zum Wechseln brauchst du einen Lehrer.',
    },
    read: naming('ID', ({ content }, name) => ({ type: 'spec', spec: idIn(content, 'specs', name) })),
  },
  {
    usage: '/talent ID',
    summary: {
      en: 'Chooses a talent, by its id or name. To change one, stand by a trainer.',
      de: 'Wählt ein Talent, nach Kennung oder Name. Zum Wechseln brauchst du einen Lehrer.',
    },
    read: naming('ID', ({ content }, name) => ({ type: 'talent', talent: idIn(content, 'talents', name) })),
  },
  {
    usage: '/build',
    summary: {
      en: 'Lists your specialisations, abilities and open talents.',
      de: 'Nennt deine Spezialisierungen, Fähigkeiten und offenen Talente.',
    },
    read: () => always({ type: 'build' }),
  },
];
