// `/accept` and `/decline` answer the offers of several features.

import type { Entry, TypedCommand } from '../protocol/typed/entry.ts';
import type { Wording } from '../protocol/typed/wording.ts';
import type { Words } from '../protocol/typed/words.ts';

function answering(type: 'accept' | 'decline', summary: Wording): Entry {
  return {
    usage: `/${type} [party|duel|guild]`,
    summary,
    read(words: Words): TypedCommand {
      const offer = words.done ? null : words.choice('OFFER', ['party', 'duel', 'guild'] as const);
      return ({ view: { self } }) => {
        const onlyGuild = self.guildInvitation !== null && !self.invitation && !self.challenge;
        return offer === 'guild' || (offer === null && onlyGuild)
          ? { type: 'guild-answer', accept: type === 'accept' }
          : { type, offer };
      };
    },
  };
}

export const ANSWER_ENTRIES: readonly Entry[] = [
  answering('accept', {
    en: 'Accepts an invitation or a challenge.',
    de: 'Nimmt eine Einladung oder Herausforderung an.',
  }),
  answering('decline', {
    en: 'Turns down an invitation or a challenge.',
    de: 'Lehnt eine Einladung oder Herausforderung ab.',
  }),
];
