// Apart from the types that they describe, so that code which only computes does not load zod.
import { z } from 'zod';
import type { Area, Point } from './geometry.ts';
import type { Random } from './random.ts';

export const pointSchema = z.strictObject({ x: z.number(), y: z.number() }) satisfies z.ZodType<Point>;

export const areaSchema = z.strictObject({
  x1: z.number(),
  y1: z.number(),
  x2: z.number(),
  y2: z.number(),
}) satisfies z.ZodType<Area>;

export const randomSchema = z.strictObject({
  a: z.number(),
  b: z.number(),
  c: z.number(),
  d: z.number(),
}) satisfies z.ZodType<Random>;

/** Any one of the table's keys. */
export function keyOf<Key extends string>(table: Record<Key, unknown>): z.ZodEnum<{ [K in Key]: K }> {
  return z.enum(Object.keys(table).filter((key): key is Key => Object.hasOwn(table, key)));
}

/** A name from a set that features add to. Which names there are is not checked. */
export function nameOfType<T extends string>(): z.ZodType<T> {
  return z.custom<T>((value) => typeof value === 'string', 'must be a name');
}
