import { z } from 'zod';
import { id } from './common.ts';

/** Written `map/stop`. */
const end = z
  .string()
  .regex(/^[a-z][a-z0-9-]*\/[a-z][a-z0-9-]*$/, 'must name a map and one of its stops, as in "map/stop"');
const basics = { id, ends: z.tuple([end, end]) };

/** A way between two maps, in both directions. */
export const linkSchema = z.discriminatedUnion('kind', [
  z.strictObject({ ...basics, kind: z.literal('portal') }),
  z.strictObject({ ...basics, kind: z.literal('ferry'), seconds: z.number().min(2), dockSeconds: z.number().min(2) }),
  z.strictObject({
    ...basics,
    kind: z.literal('taxi'),
    seconds: z.number().min(2),
    fare: z.int().min(0),
    /** Carries only this faction. */
    faction: id.nullable().default(null),
  }),
]);
export type Link = z.output<typeof linkSchema>;
export type FerryLink = Extract<Link, { kind: 'ferry' }>;
