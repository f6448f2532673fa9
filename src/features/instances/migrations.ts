import { z } from 'zod';
import { upFrom } from '../../kernel/slices.ts';
import type { Migration } from '../../sim/feature.ts';

const pilotInside = z.looseObject({ delve: z.looseObject({}), orders: z.looseObject({ until: z.number() }) });

export const MIGRATIONS: readonly Migration[] = [
  { change: 'The browser may be asked for any level, and a copy may be left from anywhere.' },
  {
    change: 'A bot remembers under which orders it came into a copy.',
    bot: upFrom(pilotInside, (old) => ({ ...old, delve: { ...old.delve, until: old.orders.until } })),
  },
];
