import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Character } from '../../../protocol/bodies.ts';
import type { Block } from '../../bots/planner/day-plan.ts';
import { plannerStateSchema } from '../../bots/planner/state.ts';
import { realmStateSchema } from '../../realm/state.ts';
import { mailSchema, submissionSchema, travellersIn } from '../mail.ts';
import { runtimeStateSchema } from '../zone-runtime.ts';

/** Every owner's state between two ticks. It is plain data that JSON carries unchanged. */
export const snapshotSchema = z.strictObject({
  seed: z.number(),
  tick: z.number(),
  clock: z.number(),
  nextTicket: z.number(),
  submissions: z.array(submissionSchema),
  mail: z.array(mailSchema),
  realm: realmStateSchema,
  planner: plannerStateSchema,
  zones: z.array(runtimeStateSchema),
});
export type Snapshot = z.output<typeof snapshotSchema>;

/** Covers everything that affects the future. How many inputs have been numbered does not. */
export function hashOf({ nextTicket: _, ...state }: Snapshot): string {
  const hash = createHash('sha256');
  // In parts, so that the text of the whole is never held at once.
  const { zones, planner, ...rest } = state;
  for (const part of [rest, { ...planner, bots: [] }, ...planner.bots, ...zones])
    hash.update(JSON.stringify(part, withSortedKeys));
  return hash.digest('hex');
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Wherever each is: in a zone, between owners, or offline. */
export function charactersIn({ zones, mail, realm }: Snapshot): Character[] {
  return [
    ...zones.flatMap(({ zone }) => zone.characters),
    ...travellersIn(mail),
    ...realm.members.flatMap(({ stored }) => stored ?? []),
  ];
}

export function dayPlanRecords({ planner }: Snapshot): { character: number; date: string; blocks: Block[] }[] {
  return planner.bots.flatMap(({ id, days }) => days.map(({ date, blocks }) => ({ character: id, date, blocks })));
}
