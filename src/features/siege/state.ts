import { z } from 'zod';
import { SIEGE_STATES } from '../../content/schema/siege.ts';
import { NO_GUILD } from '../guilds/protocol.ts';
import { stintSchema } from './protocol/battle-record.ts';
import { TAXES, workRecordSchema } from './protocol/castle.ts';
import { SIDES } from './protocol/sides.ts';
import { partSchema } from './rules/works.ts';

/** The siege's calendar, and who has what in it. */
export const siegeBookSchema = z.strictObject({
  state: z.enum(SIEGE_STATES),
  /** Whether it follows the calendar, runs a cycle that the operator started, or waits for the operator. */
  pace: z.enum(['calendar', 'rushed', 'held']),
  /** When this cycle's battle starts, on the realm's clock. */
  battleAt: z.number(),
  /** The tick at which it entered its state. */
  since: z.number(),
  owner: z.number(),
  /** The guild that last captured the crown in this battle, or NO_GUILD. */
  capturer: z.number(),
  captures: z.number(),
  /** The earliest first. */
  registrations: z.array(z.strictObject({ guild: z.number(), marks: z.number() })),
  /** By guild. */
  sides: z.record(z.number(), z.enum(SIDES)),
  /** By character. */
  volunteers: z.record(z.number(), z.enum(SIDES)),
  taxes: z.record(z.enum(TAXES), z.number()),
  huntOpen: z.boolean(),
  treasury: z.number(),
  /** A copy of the castle's, as last filed. */
  works: z.array(workRecordSchema),
  /** Goes up whenever the state, the sides or the guilds change. */
  revision: z.number(),
});

export type SiegeBook = z.output<typeof siegeBookSchema>;

export function newSiegeBook(): SiegeBook {
  return {
    state: 'Idle1',
    pace: 'calendar',
    battleAt: 0,
    since: 0,
    owner: NO_GUILD,
    capturer: NO_GUILD,
    captures: 0,
    registrations: [],
    sides: {},
    volunteers: {},
    taxes: { shop: 0, repairs: 0, hunt: 0 },
    huntOpen: false,
    treasury: 0,
    works: [],
    revision: 0,
  };
}

/** What is left of past battles. Their reports are in a table. */
const battlesSchema = z.strictObject({
  count: z.number(),
  /** What fell in the last one. */
  fallen: z.array(partSchema),
  /** How each guild has fared with each plan, against each opponent at each wall. The newest is last. */
  lessons: z.array(stintSchema),
});

export type Battles = z.output<typeof battlesSchema>;

export const siegeRealmSchema = z.strictObject({
  siege: siegeBookSchema,
  battles: battlesSchema,
});

declare module '../../sim/extensions.ts' {
  interface RealmFields extends z.output<typeof siegeRealmSchema> {}
}
