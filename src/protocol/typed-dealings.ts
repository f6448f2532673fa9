// The `/commands` of bounties, trade and contacts.
import { MOST_ZEN } from './commands.ts';
import { entityNamed, idIn, selectedTarget } from './typed/scene.ts';
import { always, type Entry, type TypedCommand } from './typed/entry.ts';
import type { Words } from './typed/words.ts';

function bounty(verb: 'take' | 'claim' | 'drop', summary: string): Entry {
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

function listing(type: 'befriend' | 'ignore', word: string, summary: string): Entry {
  return {
    usage: `/${word}|/un${word} NAME`,
    summary,
    read: (words, name) => always({ type, name: words.next('NAME'), on: name.toLowerCase() === word }),
  };
}

export const DEALING_ENTRIES: readonly Entry[] = [
  {
    usage: '/home',
    summary: "Returns to your capital's inn after ten undisturbed seconds, once in ten minutes.",
    read: () => always({ type: 'home' }),
  },
  bounty('take', 'Takes the Nth bounty of the board beside you.'),
  bounty('claim', 'Has any board pay for the Nth of your bounties.'),
  bounty('drop', 'Gives up the Nth of your bounties.'),
  {
    usage: '/barter with [NAME]',
    summary: 'Asks someone to trade, or accepts their request; your target unless named.',
    read(words: Words): TypedCommand {
      const name = words.optionalRest();
      return (scene) => ({ type: 'barter', target: name === null ? selectedTarget(scene) : entityNamed(scene, name) });
    },
  },
  {
    usage: '/barter offer COUNT [ITEM]',
    summary: 'Sets the Zen in your offer, or the count of an item.',
    read(words: Words): TypedCommand {
      const count = words.integer('COUNT', 0, MOST_ZEN);
      const typed = words.optionalRest();
      return ({ content, view }) => {
        const { zen, items } = view.self.barter?.offer ?? { zen: 0, items: [] };
        if (typed === null || typed.toLowerCase() === 'zen') return { type: 'barter-offer', zen: count, items };
        const item = idIn(content, 'items', typed);
        return {
          type: 'barter-offer',
          zen,
          items: [...items.filter((stack) => stack.item !== item), ...(count > 0 ? [{ item, count }] : [])],
        };
      };
    },
  },
  {
    usage: '/barter agree',
    summary: 'Agrees to both offers as they are now.',
    read:
      () =>
      ({ view }) => ({ type: 'barter-agree', round: view.self.barter?.round ?? 0 }),
  },
  {
    usage: '/barter cancel',
    summary: 'Ends a trade, or turns one down.',
    read: () => always({ type: 'barter-cancel' }),
  },
  listing('befriend', 'friend', 'Puts someone on your list of friends, or takes them off.'),
  listing('ignore', 'ignore', "Hides someone's words and refuses their whispers and invitations, or stops that."),
];
