import type { Entry } from '../../protocol/typed/entry.ts';
import { always } from '../../protocol/typed/entry.ts';
import type { Wording } from '../../protocol/typed/wording.ts';

function listing(type: 'befriend' | 'ignore', word: string, summary: Wording): Entry {
  return {
    usage: `/${word}|/un${word} NAME`,
    summary,
    read: (words, name) => always({ type, name: words.next('NAME'), on: name.toLowerCase() === word }),
  };
}

export const CONTACT_ENTRIES: readonly Entry[] = [
  listing('befriend', 'friend', {
    en: 'Puts someone on your list of friends, or takes them off.',
    de: 'Setzt jemanden auf deine Freundesliste, oder streicht ihn.',
  }),
  listing('ignore', 'ignore', {
    en: "Hides someone's words and refuses their whispers and invitations, or stops that.",
    de: 'Verbirgt die Worte von jemandem und weist sein Flüstern und seine Einladungen ab, oder hebt das auf.',
  }),
];
