import { z } from 'zod';
import { renameField, upFrom, withNewFields } from '../../kernel/slices.ts';
import type { Migration } from '../../sim/feature.ts';

const oldZone = z.looseObject({ castle: z.looseObject({ garrison: z.array(z.number()) }) });
const zoneWithCastle = z.looseObject({ castle: z.looseObject({}) });
const zoneWithStructures = z.looseObject({ castle: z.looseObject({ structures: z.array(z.unknown()) }) });
const ordersWithDuty = z.looseObject({ duty: z.looseObject({ funds: z.unknown() }) });
const oldStatus = z.looseObject({ type: z.literal('decree') });

export const MIGRATIONS: readonly Migration[] = [
  {
    change: 'The castle lists all who are inside, with their sides.',
    zone: upFrom(oldZone, ({ castle: { garrison, ...castle }, ...old }) => ({
      ...old,
      castle: { ...castle, admitted: Object.fromEntries(garrison.map((id) => [id, 'Defense'])) },
    })),
  },
  {
    change: 'A "decree" is called a siege status.',
    zone: renameField('decree', 'siegeStatus'),
    message: upFrom(oldStatus, ({ decree, ...old }) => ({ ...old, type: 'siege-status', siegeStatus: decree })),
  },
  { change: 'A bot knows what its guild lacks.', orders: withNewFields({ guildLacks: ['zen'] }) },
  {
    change:
      "Sides have plans and squads, and battles are recorded. A bot's job no longer follows from its place in its guild.",
    zone: upFrom(zoneWithCastle, ({ castle, ...old }) => ({
      ...old,
      castle: { ...castle, armies: {}, heldPlans: {}, bracing: {}, record: null, standings: [] },
    })),
    realm: withNewFields({ battles: { count: 0, fallen: [], lessons: [] } }),
    bot: withNewFields({ review: null, shelledUntil: 0 }),
    orders: upFrom(ordersWithDuty, ({ duty: { funds }, ...old }) => ({
      ...old,
      duty: { funds, fallen: [], counsel: null },
    })),
  },
  {
    change: 'Like every body, a structure has a pace.',
    zone: upFrom(zoneWithStructures, ({ castle: { structures, ...castle }, ...old }) => ({
      ...old,
      castle: { ...castle, structures: structures.map(withNewFields({ pace: null })) },
    })),
  },
];
