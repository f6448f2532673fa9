// The core's schemas, completed with what the features add.

import type { z } from 'zod';
import { entriesOf, SchemaComposer } from '../kernel/extensible.ts';
import { characterSchema } from '../protocol/bodies.ts';
import { commandSlot, playerCommandSlot } from '../protocol/commands.ts';
import { inputSlot } from '../protocol/inputs.ts';
import { ordersSchema } from '../sim/bots/orders.ts';
import { pilotSchema, sharedSchema, stepSchema } from '../sim/bots/pilot/state.ts';
import { botRecordSchema, plannerStateSchema } from '../sim/bots/planner/state.ts';
import { holdingSlot } from '../sim/engine/holdings/holdings.ts';
import { mailSchema } from '../sim/engine/mail.ts';
import type { Feature, FeatureState } from '../sim/feature.ts';
import { memberSchema, realmStateSchema } from '../sim/realm/state.ts';
import { zoneStateSchema } from '../sim/zone/state.ts';
import { FEATURES } from './index.ts';

/** The records that features keep fields in. */
export const RECORDS = {
  character: characterSchema,
  member: memberSchema,
  zone: zoneStateSchema,
  realm: realmStateSchema,
  bot: pilotSchema,
  zoneBots: sharedSchema,
  botRecord: botRecordSchema,
  planner: plannerStateSchema,
  orders: ordersSchema,
} satisfies Record<keyof FeatureState, z.ZodType>;

/** The unions that features add to. */
export const UNIONS = {
  commands: commandSlot,
  messages: mailSchema,
  inputs: inputSlot,
  steps: stepSchema,
  holdings: holdingSlot,
};

const additionsTo = (union: keyof NonNullable<Feature['schemas']>): z.ZodType[] =>
  FEATURES.flatMap(({ schemas }) => schemas?.[union] ?? []);

const composer = new SchemaComposer(
  new Map<z.ZodType, z.ZodType[]>([
    ...entriesOf(RECORDS).map(
      ([name, slot]) => [slot, FEATURES.flatMap(({ state }) => state?.[name]?.schema ?? [])] as const,
    ),
    ...entriesOf(UNIONS).map(([name, slot]) => [slot, additionsTo(name)] as const),
    [commandSlot, [...additionsTo('commands'), ...additionsTo('internalCommands')]],
  ]),
);

export function complete<T>(schema: z.ZodType<T>): z.ZodType<T> {
  return composer.complete(schema);
}

export const commandSchema = complete(commandSlot);
/** What is accepted from outside. */
export const playerCommandSchema = new SchemaComposer(new Map([[playerCommandSlot, additionsTo('commands')]])).complete(
  playerCommandSlot,
);
export const inputSchema = complete(inputSlot);
export const holdingSchema = complete(holdingSlot);
