import { z } from 'zod';
import { copyTermsSchema } from '../../protocol/messages.ts';
import { rolesSchema } from '../parties/protocol.ts';
import { wishSchema } from './protocol.ts';

/** A character's dealings with dungeons and raids. Times are ticks, or NEVER. */
export const delvingSchema = z.strictObject({
  wish: wishSchema,
  /** The copies that it has first entered within the last hour. */
  recent: z.array(z.strictObject({ copy: z.number(), at: z.number() })),
  enteredAt: z.number(),
  /** When it last saw a last boss fall. */
  clearedAt: z.number(),
  /** When the browser last took it in. */
  carriedAt: z.number(),
});

export type Delving = z.output<typeof delvingSchema>;

export const copyOwnerSchema = z.strictObject({
  kind: z.enum(['party', 'character']),
  id: z.number(),
});

export type CopyOwner = z.output<typeof copyOwnerSchema>;

/** One group's own dungeon or raid. */
export const copySchema = copyTermsSchema.extend({
  map: z.string(),
  /** Who is bound to it while it runs. */
  holder: copyOwnerSchema.nullable(),
  cleared: z.boolean(),
  /** Who is bound to it until the clock reaches `resetsAt`, whether it runs or not. */
  locked: z.array(z.number()),
  resetsAt: z.number(),
  running: z.boolean(),
  inside: z.array(z.number()),
  expected: z.array(z.strictObject({ id: z.number(), until: z.number() })),
  /** When someone last came or went. */
  usedAt: z.number(),
});

export type Copy = z.output<typeof copySchema>;

/** A loner, or a party by its leader, in the dungeon browser. */
export const queueEntrySchema = z.strictObject({
  leader: z.number(),
  map: z.string(),
  /** Whether another map of that kind would do. */
  anywhere: z.boolean(),
  flexible: z.boolean(),
  /** The leader whose group it has come to fill, or NOBODY. */
  beside: z.number(),
  /** Whether its group is inside already, and has lost members. */
  replacing: z.boolean(),
  /** Whether its leader has been asked to take bots of any level, or has agreed to. */
  levels: z.enum(['asked', 'any']).optional(),
  since: z.number(),
  notBefore: z.number(),
  missing: rolesSchema.extend({ full: z.boolean() }).nullable(),
});

export type QueueEntry = z.output<typeof queueEntrySchema>;

/** Entries that have been matched. The first is the group's. */
export const offerSchema = z.strictObject({
  leaders: z.array(z.number()),
  callsAt: z.number(),
  /** Null until the roll is called. */
  unanswered: z.array(z.number()).nullable(),
});

export type Offer = z.output<typeof offerSchema>;

export const instanceMemberSchema = z.strictObject({
  delving: delvingSchema,
});

export const instanceRealmSchema = z.strictObject({
  nextCopy: z.number(),
  copies: z.array(copySchema),
  /** The oldest first. */
  queue: z.array(queueEntrySchema),
  offers: z.array(offerSchema),
});

declare module '../../sim/extensions.ts' {
  interface MemberFields extends z.output<typeof instanceMemberSchema> {}
  interface RealmFields extends z.output<typeof instanceRealmSchema> {}
}
