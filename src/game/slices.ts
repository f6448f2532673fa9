// All that the engine stores, and how each part has changed. A change to one of these schemas needs a step.

import { FEATURES } from '../features/index.ts';
import { complete, RECORDS, UNIONS } from '../features/schemas.ts';
import { entriesOf } from '../kernel/extensible.ts';
import type { Slice } from '../kernel/slices.ts';
import { versionsOf } from '../kernel/slices.ts';
import { characterSchema } from '../protocol/bodies.ts';
import { commandSlot } from '../protocol/commands.ts';
import { inputSlot } from '../protocol/inputs.ts';
import { ledgerSchema } from '../rules/ledger.ts';
import { ordersSchema } from '../sim/bots/orders.ts';
import { pilotSchema, stepSchema } from '../sim/bots/pilot/state.ts';
import { botRecordSchema, plannerStateSchema } from '../sim/bots/planner/state.ts';
import { holdingSlot } from '../sim/engine/holdings/holdings.ts';
import { mailSchema } from '../sim/engine/mail.ts';
import { snapshotSchema } from '../sim/engine/stored/snapshot.ts';
import type { Feature } from '../sim/feature.ts';
import { memberSchema, realmStateSchema } from '../sim/realm/state.ts';
import { zoneStateSchema } from '../sim/zone/state.ts';
import {
  AFTER_FIGHTS,
  BUILDS,
  CREATURES_PACE,
  CREDITS,
  FLOWS,
  PACE,
  REQUESTS,
  TIES,
  WIDENED,
  WITHOUT_MEMORY,
  ZONES,
} from './migrations.ts';

/** The core's part of each kind of record. */
export const CORE_SLICES: readonly Slice[] = [
  { name: 'snapshot', schema: snapshotSchema, steps: [ZONES, TIES] },
  { name: 'realm', schema: realmStateSchema, steps: [WIDENED] },
  { name: 'ledger', schema: ledgerSchema, steps: [FLOWS] },
  { name: 'member', schema: memberSchema, steps: [WIDENED] },
  { name: 'zone', schema: zoneStateSchema, steps: [CREDITS, CREATURES_PACE] },
  { name: 'character', schema: characterSchema, steps: [AFTER_FIGHTS, BUILDS, PACE] },
  { name: 'planner', schema: plannerStateSchema, steps: [] },
  { name: 'bot-record', schema: botRecordSchema, steps: [WITHOUT_MEMORY] },
  { name: 'pilot', schema: pilotSchema, steps: [WIDENED, WIDENED] },
  { name: 'step', schema: stepSchema, steps: [WIDENED] },
  { name: 'orders', schema: ordersSchema, steps: [] },
  { name: 'message', schema: mailSchema, steps: [REQUESTS, WITHOUT_MEMORY] },
  { name: 'holding', schema: holdingSlot, steps: [] },
  { name: 'input', schema: inputSlot, steps: [WIDENED] },
  { name: 'command', schema: commandSlot, steps: [WIDENED] },
];

/** A feature has one version, and a migration may touch any kind of record. */
function slicesOf({ name, migrations = [] }: Feature): Slice[] {
  return entriesOf({ ...RECORDS, message: UNIONS.messages, command: UNIONS.commands }).map(([record, schema]) => ({
    name,
    schema,
    steps: migrations.map(({ change, [record]: up = (old: unknown): unknown => old }) => ({ change, up })),
  }));
}

/** Where several are of one record, the core's steps come first. */
export const SLICES: readonly Slice[] = [...CORE_SLICES, ...FEATURES.flatMap(slicesOf)].map((slice) => ({
  ...slice,
  schema: complete(slice.schema),
}));

export const VERSIONS = versionsOf(SLICES);
