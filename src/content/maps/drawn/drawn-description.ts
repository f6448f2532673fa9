import { z } from 'zod';
import { id } from '../../schema/common.ts';
import { HEADINGS, mapDescriptionSchema, point, spotSchema } from '../outdoor/description.ts';

const stopSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    id: id.describe('The id of the stop. A link writes it as "map/stop".'),
    kind: z.enum(['portal', 'taxi']).describe('The kind of link that ends here.'),
    at: point.describe('Its tile, written [x, y].'),
  }),
  z.strictObject({
    id: id.describe('The id of the stop. A link writes it as "map/stop".'),
    kind: z.literal('ferry').describe('The end of a ferry link.'),
    at: point.describe('The tile at the end of the pier, on the water, written [x, y].'),
    heading: z
      .enum(HEADINGS)
      .describe(
        'The direction in which the ferry leaves, over open water. North is toward y = 0, and west toward x = 0.',
      ),
  }),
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
      .regex(/^[^/\\]+\.(tmj|tmx|json)$/i, 'must name a Tiled map in the same folder, as in "glade.tmj" or "glade.tmx"')
      .describe('The Tiled map in the same folder, such as "glade.tmj" or "glade.tmx".'),
    stops: z.array(stopSchema).default([]).describe('The ends of the links that lead to other maps.'),
    spots: z
      .array(spotSchema.omit({ scene: true, npcs: true }))
      .default([])
      .describe('Named areas, such as inns and monster camps.'),
  });
export type DrawnDescription = z.output<typeof drawnDescriptionSchema>;
