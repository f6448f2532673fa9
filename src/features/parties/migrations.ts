import { z } from 'zod';
import { upFrom } from '../../kernel/slices.ts';
import type { Migration } from '../../sim/feature.ts';

export const MIGRATIONS: readonly Migration[] = [
  {
    change:
      "A party may have a destination, and a bot's invitation is kept apart from its manners. A bot may have an order of its own.",
    bot: upFrom(z.looseObject({ manners: z.looseObject({}) }), ({ manners: { invitation, ...manners }, ...old }) => ({
      ...old,
      manners,
      invitation,
      ownOrder: null,
    })),
  },
];
