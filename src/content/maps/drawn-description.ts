import { z } from 'zod';
import { id } from '../schema/common.ts';
import { HEADINGS, mapDescriptionSchema, point, spotSchema } from './description.ts';

const stopSchema = z.discriminatedUnion('kind', [
  z.strictObject({ id, kind: z.enum(['portal', 'taxi']), at: point }),
  z.strictObject({ id, kind: z.literal('ferry'), at: point, heading: z.enum(HEADINGS) }),
]);
export type DrawnStop = z.output<typeof stopSchema>;

/** A map whose land is drawn in Tiled. It has none of the fields that would change a tile. */
export const drawnDescriptionSchema = mapDescriptionSchema
  .pick({
    id: true,
    name: true,
    kind: true,
    territory: true,
    levels: true,
    theme: true,
    seed: true,
    entry: true,
    graveyards: true,
    npcs: true,
    resources: true,
    noFly: true,
  })
  .extend({
    tiles: z
      .string()
      .regex(
        /^[^/\\]+\.(tmj|tmx|json)$/i,
        'must name a Tiled map in the same folder, as in "glade.tmj" or "glade.tmx"',
      ),
    stops: z.array(stopSchema).default([]),
    spots: z.array(spotSchema.omit({ scene: true, npcs: true })).default([]),
  });
export type DrawnDescription = z.output<typeof drawnDescriptionSchema>;
