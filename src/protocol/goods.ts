import { z } from 'zod';

export const stackSchema = z.strictObject({
  item: z.string(),
  count: z.number(),
});
export type Stack = z.output<typeof stackSchema>;

/** What a bank holds, or what is on its way from one owner to another. */
export const goodsSchema = z.strictObject({
  zen: z.number(),
  items: z.array(stackSchema),
});
export type Goods = z.output<typeof goodsSchema>;
