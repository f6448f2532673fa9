import type { z } from 'zod';
import { withFields } from '../kernel/extensible.ts';

/** The fields that one feature keeps in a record, such as a character. */
export interface StateSlice<Fields, Origin = void> {
  schema: z.ZodObject;
  initial(origin: Origin): Partial<Fields>;
  /** Of a character or member: the fields that a person must keep through a crash and an upgrade at once. */
  journalled?: readonly (keyof Fields)[];
}

/** A new record, with every feature's first values. */
export function withState<Record extends object, Fields, Origin>(
  record: Record,
  slices: readonly StateSlice<Fields, Origin>[],
  origin: Origin,
): Record & Fields {
  return withFields(
    record,
    slices.map((slice) => slice.initial(origin)),
  );
}
