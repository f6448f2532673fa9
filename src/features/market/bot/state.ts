import { z } from 'zod';
import { NEVER } from '../../../kernel/time.ts';
import { type Board, orderSchema } from '../protocol.ts';

/** It believes that a piece is worth `price`, give or take the share `spread`. */
const beliefSchema = z.strictObject({ item: z.string(), price: z.number(), spread: z.number() });
export type Belief = z.output<typeof beliefSchema>;

const traderSchema = z.strictObject({
  /** The one that it has thought of latest is last. */
  beliefs: z.array(beliefSchema),
  /** Its own, as it left them. */
  orders: z.array(orderSchema.pick({ side: true, item: true, count: true, price: true })),
  /** Items of which it found too many on offer to add its own. */
  glutted: z.array(z.string()),
  /** A recipe that it has taken up beside its staples, because the product was scarce. */
  sideline: z.string().nullable(),
  /** What it will make as soon as it has done its shopping. */
  batch: z.strictObject({ recipe: z.string(), crafts: z.number() }).nullable(),
  /** Whether it has made a batch since its last trip. It takes that straight to the market. */
  hasWares: z.boolean(),
  /** Null for a bot from before the market, which waits its usual time before its first trip. So a replay makes none. */
  visitedAt: z.number().nullable(),
  /** The tick from which it thinks of its buffs again. */
  buffsAt: z.number(),
});
export type Trader = z.output<typeof traderSchema>;

export const marketPilotSchema = z.strictObject({ trader: traderSchema });

export function newTrader(): z.output<typeof marketPilotSchema> {
  return {
    trader: {
      beliefs: [],
      orders: [],
      glutted: [],
      sideline: null,
      batch: null,
      hasWares: false,
      visitedAt: NEVER,
      buffsAt: 0,
    },
  };
}

export const marketRecordSchema = z.strictObject({
  /** As its pilot last reported them. */
  prospects: z.record(z.string(), z.number()),
});

declare module '../../../sim/extensions.ts' {
  interface PilotFields extends z.output<typeof marketPilotSchema> {}
  interface BotRecordFields extends z.output<typeof marketRecordSchema> {}
  interface Notices {
    market: { type: 'board'; to: number; board: Board };
  }
}
