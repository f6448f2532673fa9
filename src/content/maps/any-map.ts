import { join } from 'node:path';
import { z } from 'zod';
import { TELLING } from '../pack/problems.ts';
import { keep, recall } from '../prebuilt.ts';
import { readTiled } from '../tiled/read-tiled.ts';
import type { WorldMap } from '../world-map.ts';
import { buildDrawnMap } from './drawn/build-drawn-map.ts';
import { drawnDescriptionSchema } from './drawn/drawn-description.ts';
import { buildInstance } from './instances/build-instance.ts';
import { instanceDescriptionSchema } from './instances/instance-description.ts';
import { buildMap } from './outdoor/build-map.ts';
import { mapDescriptionSchema } from './outdoor/description.ts';

const generatedSchema = z.discriminatedUnion('kind', [mapDescriptionSchema, instanceDescriptionSchema]);

/** A file in a pack's `maps/` folder. Its `kind`, and whether it names `tiles`, decide which fields it has. */
export const anyMapSchema = z.unknown().transform((data, context) => {
  // A plain union would report the faults of every form at once.
  const isDrawn = typeof data === 'object' && data !== null && 'tiles' in data;
  const result = (isDrawn ? drawnDescriptionSchema : generatedSchema).safeParse(data, TELLING);
  if (result.success) return result.data;
  for (const issue of result.error.issues) context.addIssue({ ...issue });
  return z.NEVER;
});

/** `folder` is where the description lies, and so its tiles. */
export function buildAnyMap(description: z.output<typeof anyMapSchema>, folder: string): WorldMap {
  if ('tiles' in description) return buildDrawnMap(description, readTiled(join(folder, description.tiles)));
  const text = JSON.stringify(description);
  const map = recall('map', text) ?? ('rooms' in description ? buildInstance(description) : buildMap(description));
  keep('map', text, map);
  return map;
}
