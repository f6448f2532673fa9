import { z } from 'zod';
import type { Siege } from '../../../content/schema/siege.ts';
import { WORKS } from '../../../content/schema/siege.ts';
import { areaSchema, pointSchema } from '../../../kernel/schemas.ts';
import { bodySchema } from '../../../protocol/bodies.ts';
import { armySchema } from '../army/state.ts';
import { battleOrderSchema, PLANS } from '../protocol/army.ts';
import { battleRecordSchema } from '../protocol/battle-record.ts';
import { scoreSchema } from '../protocol/battle-report.ts';
import type { SiegeStatus } from '../protocol/castle.ts';
import { CROWN_STATES, siegeStatusSchema } from '../protocol/castle.ts';
import { SIDES, sideSchema } from '../protocol/sides.ts';
import type { Fitting } from './fittings.ts';

/** Of a gate, statue or life stone. */
const structureFieldsSchema = z.strictObject({
  structure: z.enum([...WORKS, 'lifeStone']),
  /** Of a life stone, its guild's id. */
  number: z.number(),
  /** Of a life stone, its guild's name. */
  guild: z.string(),
  side: sideSchema,
  open: z.boolean(),
  defense: z.number(),
  defenseLevel: z.number(),
  lifeLevel: z.number(),
  regenLevel: z.number(),
  builtAt: z.number(),
});

const structureSchema = bodySchema.extend({
  kind: z.literal('structure'),
  area: areaSchema,
  ...structureFieldsSchema.shape,
});

/** Enough of a character to name it after it has logged out. */
export const fittingHolderSchema = z.strictObject({
  id: z.number(),
  name: z.string(),
  guild: z.string().nullable(),
  /** Of a machine's operator: it gives way to whoever wants the machine. */
  yields: z.literal(true).optional(),
});

export type FittingHolder = z.output<typeof fittingHolderSchema>;

/** A machine's stone in the air. */
export const shotSchema = pointSchema.extend({
  id: z.number(),
  machine: z.number(),
  operator: z.number(),
  fired: z.number(),
  lands: z.number(),
});

export type Shot = z.output<typeof shotSchema>;

export const castleStateSchema = z.strictObject({
  structures: z.array(structureSchema),
  /** By fitting: who stands on it or operates it, in the order of arriving. The first holds it. */
  holders: z.record(z.number(), z.array(fittingHolderSchema)),
  shots: z.array(shotSchema),
  crown: z.enum(CROWN_STATES),
  /** Whether the crown's holder gained time in the last tick. */
  gaining: z.boolean(),
  /** In ticks. */
  progress: z.partialRecord(sideSchema, z.number()),
  orders: z.partialRecord(sideSchema, battleOrderSchema),
  sightings: z.partialRecord(sideSchema, z.array(pointSchema)),
  /** By character: its seconds in this battle, and the tick from which it may respawn. */
  served: z.record(z.number(), z.number()),
  respawns: z.record(z.number(), z.number()),
  /** By character that is inside, or was when it left the map: the side that it got in with. */
  admitted: z.record(z.number(), z.enum([...SIDES, 'none'])),
  armies: z.partialRecord(sideSchema, armySchema),
  /** The operator's. */
  heldPlans: z.partialRecord(sideSchema, z.enum(PLANS)),
  /** By gate: the share of each blow that is kept off it, and the damage that this has come to in the last second. */
  bracing: z.record(z.number(), z.strictObject({ share: z.number(), keptOff: z.number() })),
  /** Null outside the battle. */
  record: battleRecordSchema.nullable(),
  /** The scoreboard, as last sorted for those who watch it. */
  standings: z.array(scoreSchema),
});

export type CastleState = z.output<typeof castleStateSchema>;

export interface Castle {
  readonly siege: Siege;
  readonly state: CastleState;
  readonly fittings: readonly Fitting[];
  /** Whether a structure has fallen in this tick, so that the terrain is out of date. */
  shaken: boolean;
}

export const siegeZoneSchema = z.strictObject({
  siegeStatus: siegeStatusSchema,
  castle: castleStateSchema.nullable(),
});

declare module '../../../sim/extensions.ts' {
  interface StructureFields extends z.output<typeof structureFieldsSchema> {}
  interface ZoneFields extends z.output<typeof siegeZoneSchema> {}
  interface ZoneSpecFields {
    siegeStatus?: SiegeStatus;
  }
  interface ZoneParts {
    /** Null on any map but the castle's. */
    readonly castle: Castle | null;
  }
}
