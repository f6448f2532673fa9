import { z } from 'zod';
import { priceSchema } from '../rules/works.ts';

/** A bot's part in its guild's siege. What that means depends on the side that the guild is on. */
export const dutySchema = z.strictObject({
  /** Its place among its guild's bots, from 0, and how many they are. */
  file: z.number(),
  strength: z.number(),
  /** Whether it is to see to the gates and statues, and what the guild bank holds for that. */
  funds: priceSchema.nullable(),
});

export type Duty = z.output<typeof dutySchema>;

export const siegePilotSchema = z.strictObject({
  duesAt: z.number(),
  /** What it last called out to its side in a battle. */
  calledOut: z.string(),
});

export const siegeOrdersSchema = z.strictObject({
  /** As its guild's window showed it when the orders were given. */
  guildLacks: z.array(z.enum(['zen', 'jewels'])),
  duty: dutySchema.nullable(),
});

export const siegeRecordSchema = z.strictObject({
  /** Until when it sees to the castle's gates and statues. */
  keepsCastleUntil: z.number(),
});

export const siegePlannerSchema = z.strictObject({
  /** What the guilds' members were last summoned by. */
  summons: z.string(),
  /** When each person was last invited to a guild. */
  courted: z.record(z.number(), z.number()),
});

declare module '../../../sim/extensions.ts' {
  interface PilotFields extends z.output<typeof siegePilotSchema> {}
  interface OrdersFields extends z.output<typeof siegeOrdersSchema> {}
  interface BotRecordFields extends z.output<typeof siegeRecordSchema> {}
  interface PlannerFields extends z.output<typeof siegePlannerSchema> {}
  interface Concerns {
    siege: 'battle';
  }
}
