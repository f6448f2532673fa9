import { z } from 'zod';
import { nameOfType } from '../../kernel/schemas.ts';
import type { Channel } from '../../protocol/commands.ts';
import { entrySchema } from './protocol.ts';

/** In place of a teller's id. */
export const SEEN = 0;
export const ANNOUNCED = -1;

/** A recent entry, while it is still talked about. */
const storySchema = z.strictObject({
  entry: entrySchema,
  /** For each who knows it: who told them, SEEN or ANNOUNCED. */
  knownBy: z.record(z.number(), z.number()),
  /** By map: the tick at which it was last told aloud there. */
  toldAt: z.record(z.string(), z.number()),
  /** Who has wronged whom, if that is what it is about. */
  wrong: z.strictObject({ by: z.number(), to: z.array(z.number()) }).nullable(),
});
export type Story = z.output<typeof storySchema>;

export const chronicleRealmSchema = z.strictObject({
  chronicle: z.strictObject({
    nextEntry: z.number(),
    /** The oldest first. */
    stories: z.array(storySchema),
    /** What has been done once, and is no news the second time. Each has its entry. */
    firsts: z.record(z.string(), z.number()),
  }),
});

export const chronicleMemberSchema = z.strictObject({
  /** The entries between these two were made during its latest absence. `before` is null while that lasts. */
  missed: z.strictObject({ after: z.number(), before: z.number().nullable() }).nullable(),
});

export const chroniclePilotSchema = z.strictObject({
  /** When it next looks for someone to gossip with. */
  gossipsAt: z.number(),
});

export const chronicleMessageSchema = z.discriminatedUnion('type', [
  /** From a zone. The first of `doers` has done it, and `witnesses` were near. */
  z.strictObject({
    type: z.literal('notable'),
    kind: z.enum(['milestone', 'world-boss', 'rare-find']),
    doers: z.array(z.number()),
    witnesses: z.array(z.number()),
    values: z.record(z.string(), z.string()),
  }),
  z.strictObject({
    type: z.literal('news-told'),
    from: z.number(),
    entry: z.number(),
    channel: nameOfType<Channel>(),
    to: z.string().nullable(),
    near: z.array(z.number()),
  }),
  /** A pilot has someone at hand to talk to. */
  z.strictObject({ type: z.literal('gossip'), bot: z.number(), partner: z.number() }),
]);

declare module '../../protocol/extensions.ts' {
  interface Messages {
    chronicle: z.output<typeof chronicleMessageSchema>;
  }
}

declare module '../../sim/extensions.ts' {
  interface RealmFields extends z.output<typeof chronicleRealmSchema> {}
  interface MemberFields extends z.output<typeof chronicleMemberSchema> {}
  interface PilotFields extends z.output<typeof chroniclePilotSchema> {}
}
