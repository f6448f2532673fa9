import { z } from 'zod';
import { orderSchema, turnoverSchema } from './protocol.ts';
import type { Books } from './realm/books.ts';

const priceRecordSchema = z.strictObject({
  item: z.string(),
  /** The latest price of each of the latest pairs of traders, the newest last. A pair is two ids, the lower first. */
  recent: z.array(z.strictObject({ pair: z.string(), price: z.number() })),
  volume: z.number(),
  thisHour: turnoverSchema.nullable(),
});
export type PriceRecord = z.output<typeof priceRecordSchema>;

export const marketRealmSchema = z.strictObject({
  market: z.strictObject({
    nextOrder: z.number(),
    /** The start of the hour whose trades are being added up, by the realm's clock. */
    hour: z.number(),
    prices: z.array(priceRecordSchema),
  }),
});

export function newMarket(): z.output<typeof marketRealmSchema> {
  return { market: { nextOrder: 1, hour: 0, prices: [] } };
}

export const marketMemberSchema = z.strictObject({ orders: z.array(orderSchema) });

declare module '../../sim/extensions.ts' {
  interface RealmFields extends z.output<typeof marketRealmSchema> {}
  interface MemberFields extends z.output<typeof marketMemberSchema> {}
  interface RealmParts {
    books: Books;
  }
}
