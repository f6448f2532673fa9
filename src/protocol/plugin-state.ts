import { z } from 'zod';

/** What plug-ins keep in a character, a zone, a bot or the realm, by their names. It stays when a plug-in is dropped. */
export const pluginStatesSchema = z
  .record(z.string(), z.strictObject({ version: z.int(), data: z.unknown() }))
  .optional();
export type PluginStates = z.output<typeof pluginStatesSchema>;
