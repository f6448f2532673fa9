// What carries plug-ins' messages and console lines.
import { z } from 'zod';
import { pluginStatesSchema } from './plugin-state.ts';

export const addressSchema = z.union([z.strictObject({ character: z.string() }), z.strictObject({ map: z.string() })]);

const letter = { plugin: z.string(), name: z.string(), data: z.unknown() };

export const pluginMessageSchema = z.discriminatedUnion('type', [
  /** For the realm, which passes it on if it has an address. */
  z.strictObject({ type: z.literal('plugin'), ...letter, to: addressSchema.nullable() }),
  z.strictObject({ type: z.literal('plugin-to-character'), ...letter, who: z.number(), ticket: z.null() }),
  z.strictObject({ type: z.literal('plugin-to-zone'), ...letter, zone: z.string() }),
  /** What plug-ins keep in the realm has changed. */
  z.strictObject({ type: z.literal('plugin-states'), zone: z.string(), states: pluginStatesSchema }),
]);
export type PluginMessage = z.output<typeof pluginMessageSchema>;

export const pluginInputSchema = z.strictObject({
  type: z.literal('plugin-line'),
  plugin: z.string(),
  line: z.string(),
  text: z.string(),
});
