import { z } from 'zod';
import { id } from './common.ts';

/** Written `map/stop`. */
const end = z
  .string()
  .regex(/^[a-z][a-z0-9-]*\/[a-z][a-z0-9-]*$/, 'must name a map and one of its stops, as in "map/stop"');
const basics = {
  id: id.describe('A unique id: lower-case letters, digits and hyphens.'),
  ends: z.tuple([end, end]).describe('The two stops that it joins, each written "map/stop".'),
};

/** A way between two maps, in both directions. */
export const linkSchema = z.discriminatedUnion('kind', [
  z.strictObject({ ...basics, kind: z.literal('portal').describe('A portal is free and takes no time.') }),
  z.strictObject({
    ...basics,
    kind: z.literal('ferry').describe('A ferry is free and sails to a timetable.'),
    seconds: z.number().min(2).describe('The seconds that a crossing takes.'),
    dockSeconds: z.number().min(2).describe('The seconds that it waits at each pier.'),
  }),
  z.strictObject({
    ...basics,
    kind: z.literal('taxi').describe('A taxi is a paid flight that leaves at once.'),
    seconds: z.number().min(2).describe('The seconds that the flight takes.'),
    fare: z.int().min(0).describe('The fare in Zen.'),
    faction: id.nullable().default(null).describe('The id of the only faction that it carries, or null for all.'),
  }),
]);
export type Link = z.output<typeof linkSchema>;
export type FerryLink = Extract<Link, { kind: 'ferry' }>;
