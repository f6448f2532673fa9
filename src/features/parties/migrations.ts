import type { Migration } from '../../sim/feature.ts';
import { upFrom } from '../../kernel/slices.ts';
import { z } from 'zod';

export const MIGRATIONS: readonly Migration[] = [
  {
    change: "A party may have a destination, and a bot's invitation is kept apart from its manners.",
    bot: upFrom(z.looseObject({ manners: z.looseObject({}) }), ({ manners: { invitation, ...manners }, ...old }) => ({ ...old, manners, invitation })),
  },
];
