import { z } from 'zod';
import type { Goods } from '../../protocol/goods.ts';
import { goodsSchema } from '../../protocol/goods.ts';

/** Both partners hold one, each naming the other. The goods stay in their bags until both have agreed. */
export const barterSchema = z.strictObject({
  partner: z.number(),
  stage: z.enum(['asking', 'asked', 'open']),
  /** The tick at which it lapses, unless something changes. */
  expires: z.number(),
  /** Goes up with every change to either offer. An agreement holds only for its round. */
  round: z.number(),
  offer: goodsSchema,
  agreed: z.boolean(),
});
export type Barter = z.output<typeof barterSchema>;

export interface BarterView extends Barter {
  name: string;
  theirOffer: Goods;
  theyAgreed: boolean;
}

export type BarterEvent =
  | { type: 'BARTER_ASKED' | 'BARTER_CANCELLED'; actor: string; target: string }
  | { type: 'BARTER_DONE'; actor: string; target: string; gave: Goods; got: Goods };
