// Plug-ins may be plain JavaScript, so what they give is checked.
import { z } from 'zod';
import { INTENTS } from '../content/schema/bots.ts';
import { id } from '../content/schema/common.ts';
import { commandSchema } from '../protocol/commands.ts';
import type { Activity, BossMechanic, NpcBehaviour, Plan, Plugin, PluginCommand } from './api.ts';

const aFunction = <T>(): z.ZodType<T> => z.custom<T>((value) => typeof value === 'function', 'must be a function');

const behaviourSchema = z.strictObject({
  idle: aFunction<NpcBehaviour['idle']>().optional(),
  everySecond: aFunction<NpcBehaviour['everySecond']>().optional(),
  use: aFunction<NpcBehaviour['use']>().optional(),
});

export const pluginSchema: z.ZodType<Plugin> = z.strictObject({
  name: id,
  activities: z.array(z.strictObject({ intent: z.enum(INTENTS), plan: aFunction<Activity['plan']>() })).optional(),
  commands: z
    .record(
      id,
      z.strictObject({ usage: z.string().optional(), summary: z.string(), check: aFunction<PluginCommand['check']>() }),
    )
    .optional(),
  behaviours: z.record(id, behaviourSchema).optional(),
  mechanics: z.record(id, aFunction<BossMechanic>()).optional(),
});

const moveSchema = z.union([
  z.strictObject({ walk: z.object({ x: z.number(), y: z.number() }), within: z.number().min(0).optional() }),
  z.strictObject({ send: commandSchema }),
  z.strictObject({ waitSeconds: z.number().min(0) }),
  z.strictObject({ fight: z.int() }),
]);

export const planSchema: z.ZodType<Plan | null> = z
  .strictObject({ doing: z.string(), moves: z.array(moveSchema) })
  .nullable();
