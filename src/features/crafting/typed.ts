import type { Entry } from '../../protocol/typed/entry.ts';
import { bare, namedOrNearest, naming, perhapsNaming } from '../../protocol/typed/entry.ts';
import type { Preference } from '../../protocol/typed/scene.ts';
import { idIn } from '../../protocol/typed/scene.ts';

const isNode: Preference = (entity) => entity.kind === 'node';

export const CRAFTING_ENTRIES: readonly Entry[] = [
  {
    usage: '/gather [NAME]',
    summary: {
      en: 'Gathers a resource; the nearest unless named.',
      de: 'Sammelt einen Rohstoff; ohne Namen den nächsten.',
    },
    read: perhapsNaming((scene, name) => ({ type: 'gather', node: namedOrNearest(scene, name, isNode) })),
  },
  {
    usage: '/craft RECIPE',
    summary: { en: 'Makes something at a workshop.', de: 'Stellt in einer Werkstatt etwas her.' },
    read: naming('RECIPE', ({ content }, name) => ({ type: 'craft', recipe: idIn(content, 'recipes', name) })),
  },
  bare(
    { type: 'fish' },
    { en: 'Casts a line into the water beside you.', de: 'Wirft die Angel ins Wasser neben dir.' },
  ),
  {
    usage: '/learn PROFESSION',
    summary: {
      en: 'Changes profession at a workshop. You keep your skill in each.',
      de: 'Wechselt in einer Werkstatt den Beruf. Dein Können bleibt in jedem erhalten.',
    },
    read: naming('PROFESSION', ({ content }, name) => ({
      type: 'learn',
      profession: idIn(content, 'professions', name),
    })),
  },
];
