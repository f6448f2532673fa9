// Plug-ins may be plain JavaScript, so what they give is checked.
import { z } from 'zod';
import { describeIssues, TELLING } from '../content/pack/problems.ts';
import { id } from '../content/schema/common.ts';
import { SPOT_KINDS } from '../content/world-map.ts';
import { textSchema } from '../protocol/windows.ts';
import type { Plugin } from './api.ts';
import type { OWNERS } from './state.ts';

const fn = z.custom<(...args: never[]) => unknown>((value) => typeof value === 'function', 'must be a function');
const hour = z.int().min(0).max(23);
const data = z.strictObject({ initial: fn, check: fn.optional() });
const eachOwner = <T extends z.ZodType>(schema: T): Record<(typeof OWNERS)[number], z.ZodOptional<T>> => ({
  character: schema.optional(),
  zone: schema.optional(),
  realm: schema.optional(),
  bot: schema.optional(),
});

const shapeSchema = z
  .strictObject({
    name: id,
    version: z.int().min(1),
    migrations: z.array(z.strictObject({ change: z.string().optional(), ...eachOwner(fn) })),
    dependsOn: z.array(id),
    state: z.strictObject(eachOwner(data)),
    content: z.record(id, data),
    commands: z.record(id, z.strictObject({ usage: z.string().optional(), summary: textSchema, check: fn })),
    refusals: z.record(id, textSchema),
    overrides: z.record(z.string(), fn),
    on: z.record(z.string(), fn),
    jobs: z.array(z.strictObject({ every: z.number().min(0.1), owner: z.enum(['zone', 'realm']).optional(), run: fn })),
    messages: z.record(z.string(), fn),
    views: z.record(id, z.strictObject({ title: textSchema, show: fn })),
    intents: z.record(
      id,
      z.strictObject({
        spots: z.array(z.enum(SPOT_KINDS)).min(1),
        maps: z.array(id).min(1).optional(),
        weight: z.number().min(0),
        hours: z.tuple([hour, hour]).optional(),
      }),
    ),
    activities: z.array(z.strictObject({ intent: id, plan: fn })),
    concerns: z.array(z.strictObject({ before: z.string().optional(), reason: fn, plan: fn })),
    behaviours: z.record(id, z.strictObject({ idle: fn.optional(), everySecond: fn.optional(), use: fn.optional() })),
    mechanics: z.record(id, fn),
    effects: z.record(id, fn),
    consoleLines: z.record(id, z.strictObject({ usage: z.string().optional(), summary: z.string(), run: fn })),
    reconcile: fn,
    invariants: fn,
  })
  .partial()
  .required({ name: true });

/** Each is a field and what is wrong with it. Of functions it can tell only that they are functions. */
export function shapeFaults(value: unknown): string[] {
  const { error } = shapeSchema.safeParse(value, TELLING);
  return error ? describeIssues(error) : [];
}

export function hasPluginShape(value: unknown): value is Plugin {
  return shapeSchema.safeParse(value).success;
}
