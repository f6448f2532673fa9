import { z } from 'zod';
import { PLANS } from '../protocol/army.ts';
import { stintSchema } from '../protocol/battle-record.ts';
import { partSchema, priceSchema } from '../rules/works.ts';

const lessonSchema = stintSchema.omit({ guild: true, opponent: true });

export type Lesson = z.output<typeof lessonSchema>;

/** What a commander brings to a battle. */
const counselSchema = z.strictObject({
  /** Its guild's. Those about other opponents than today's are scaled down. */
  lessons: z.array(lessonSchema),
  /** Of the other guilds in the battle. */
  friends: z.array(z.number()),
  foes: z.array(z.number()),
});

export type Counsel = z.output<typeof counselSchema>;

/** A bot's part in its guild's siege, besides its squad's job. */
export const dutySchema = z.strictObject({
  /** Whether it is to see to the gates and statues: what the guild bank holds for that, and what fell in the last battle. */
  funds: priceSchema.nullable(),
  fallen: z.array(partSchema),
  counsel: counselSchema.nullable(),
});

/** A commander's thoughts. All times are ticks. */
const reviewSchema = z.strictObject({
  due: z.number(),
  began: z.number(),
  /** The plans that it has had at this wall. */
  tried: z.array(z.enum(PLANS)),
  /** When it last judged its plan, and the share of the wall that was broken then. */
  judgedAt: z.number(),
  broken: z.number(),
});

export type Review = z.output<typeof reviewSchema>;

export type Duty = z.output<typeof dutySchema>;

export const siegePilotSchema = z.strictObject({
  duesAt: z.number(),
  /** What it last called out to its side in a battle. */
  calledOut: z.string(),
  review: reviewSchema.nullable(),
  /** Until when it keeps its distance from others, as stones have been falling. */
  shelledUntil: z.number(),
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
