import type { Entry, TypedCommand } from '../../protocol/typed/entry.ts';
import type { Wording } from '../../protocol/typed/wording.ts';
import type { Words } from '../../protocol/typed/words.ts';

function bounty(verb: 'take' | 'claim' | 'drop', summary: Wording): Entry {
  return {
    usage: `/bounty ${verb} N`,
    summary,
    read(words: Words): TypedCommand {
      const index = words.integer('N', 1, 99) - 1;
      return ({ view: { self } }) => ({
        type: `bounty-${verb}`,
        bounty: (verb === 'take' ? self.board : self.bounties)?.[index]?.id ?? 'none',
      });
    },
  };
}

export const BOUNTY_ENTRIES: readonly Entry[] = [
  bounty('take', {
    en: 'Takes the Nth bounty of the board beside you.',
    de: 'Nimmt den N-ten Auftrag vom Brett neben dir an.',
  }),
  bounty('claim', {
    en: 'Has any board pay for the Nth of your bounties.',
    de: 'Löst den N-ten deiner Aufträge an einem Brett ein.',
  }),
  bounty('drop', { en: 'Gives up the Nth of your bounties.', de: 'Gibt den N-ten deiner Aufträge auf.' }),
];
