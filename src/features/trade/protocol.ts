import { z } from 'zod';
import { command, entityField, goodsFields } from '../../protocol/fields.ts';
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

export const BARTER_EVENTS: readonly BarterEvent['type'][] = ['BARTER_ASKED', 'BARTER_CANCELLED', 'BARTER_DONE'];

export const barterCharacterSchema = z.strictObject({
  barter: barterSchema.nullable(),
});

export const barterCommandSchema = z.discriminatedUnion('type', [
  command('barter', 'Asks someone near to trade, or accepts their request.', { target: entityField }),
  command('barter-offer', "Replaces one's whole offer, and takes back both agreements.", { ...goodsFields }),
  command('barter-agree', 'Agrees to the offers as they are in that `round`, which the view gives.', {
    round: z.int(),
  }),
  command('barter-cancel', 'Calls the trade off.', {}),
]);

export const BARTER_REFUSALS = {
  bartering: 'One of you is already trading, or has been asked to.',
  'no-barter': 'You are trading with nobody.',
  'offer-changed': 'The offers have changed. Look at them again.',
  'their-bags-full': 'Their bags have no room for that.',
} as const;

declare module '../../protocol/extensions.ts' {
  interface CharacterFields extends z.output<typeof barterCharacterSchema> {}
  interface Commands {
    trade: z.output<typeof barterCommandSchema>;
  }
  interface Events {
    trade: BarterEvent;
  }
  interface Refusals {
    trade: keyof typeof BARTER_REFUSALS;
  }
  interface SelfViewFields {
    barter: BarterView | null;
  }
}

/** Between two who trade. */
export const BARTER_RANGE = 6;
