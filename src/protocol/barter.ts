import type { Goods } from './goods.ts';

/** Both partners hold one, each naming the other. The goods stay in their bags until both have agreed. */
export interface Barter {
  partner: number;
  stage: 'asking' | 'asked' | 'open';
  /** The tick at which it lapses, unless something changes. */
  expires: number;
  /** Goes up with every change to either offer. An agreement holds only for its round. */
  round: number;
  offer: Goods;
  agreed: boolean;
}

export interface BarterView extends Barter {
  name: string;
  theirOffer: Goods;
  theyAgreed: boolean;
}

export type BarterEvent =
  | { type: 'BARTER_ASKED' | 'BARTER_CANCELLED'; actor: string; target: string }
  | { type: 'BARTER_DONE'; actor: string; target: string; gave: Goods; got: Goods };
