import { z } from 'zod';
import type { WorldMap } from '../world-map.ts';
import { buildInstance } from './build-instance.ts';
import { buildMap } from './build-map.ts';
import { mapDescriptionSchema } from './description.ts';
import { instanceDescriptionSchema } from './instance-description.ts';

/** A file in a pack's `maps/` folder. Its `kind` decides which fields it has. */
export const anyMapSchema = z.discriminatedUnion('kind', [mapDescriptionSchema, instanceDescriptionSchema]);

export function buildAnyMap(description: z.output<typeof anyMapSchema>): WorldMap {
  return 'rooms' in description ? buildInstance(description) : buildMap(description);
}
