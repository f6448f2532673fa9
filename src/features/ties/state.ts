import { z } from 'zod';
import { DEEDS } from '../../protocol/people.ts';
import type { Acquaintance } from '../../sim/bots/acquaintances.ts';
import { acquaintanceSchema, tieReasonSchema } from '../../sim/bots/acquaintances.ts';
import type { Realm } from '../../sim/realm/realm.ts';
import type { Member } from '../../sim/realm/state.ts';

const deedSchema = z.enum(DEEDS);

const causeSchema = z.strictObject({
  deed: deedSchema,
  at: z.number(),
  place: z.string().optional(),
  /** The friend who was wronged, or the item that was taken. */
  about: z.string().optional(),
  /** The chronicle's entry about it. */
  entry: z.number().optional(),
});
export type Cause = z.output<typeof causeSchema>;

/** How one character stands to another. The other's tie may be quite different. */
const tieSchema = z.strictObject({
  id: z.number(),
  /** From −1 to 1, as it stood at the tick `at`. It has been fading since. */
  strength: z.number(),
  at: z.number(),
  /** The dungeons and raids that they have cleared together. */
  clears: z.number(),
  /** The latest of each kind of deed, the newest first. */
  causes: z.array(causeSchema),
});
export type Tie = z.output<typeof tieSchema>;

export const tieMemberSchema = z.strictObject({
  ties: z.array(tieSchema),
  /** When a bot last approached it unasked, or NEVER. */
  approachedAt: z.number(),
  wantsApproaches: z.boolean(),
});

export const tieRealmSchema = z.strictObject({
  /** The parties that have just wiped. Whoever leaves one of them deserts it. */
  wipes: z.array(z.strictObject({ party: z.number(), map: z.string(), until: z.number() })),
});

export const tieOrdersSchema = z.strictObject({
  /** The tie that is the reason for them. */
  tie: tieReasonSchema.nullable(),
});

export const tieMessageSchema = z.discriminatedUnion('type', [
  /** From a zone. `by` has done it to each of `to`. */
  z.strictObject({ type: z.literal('deed'), by: z.number(), to: z.array(z.number()), cause: causeSchema }),
  z.strictObject({ type: z.literal('wiped'), fallen: z.number(), map: z.string() }),
  /** From a pilot, for what only it can judge. */
  z.strictObject({ type: z.literal('impressed'), bot: z.number(), by: z.number(), deed: deedSchema }),
  /** For a pilot's copy. */
  z.strictObject({
    type: z.literal('ties'),
    who: z.number(),
    known: z.array(acquaintanceSchema),
    forgotten: z.array(z.number()),
    ticket: z.null(),
  }),
]);

declare module '../../protocol/extensions.ts' {
  interface Messages {
    ties: z.output<typeof tieMessageSchema>;
  }
}

declare module '../../sim/extensions.ts' {
  interface MemberFields extends z.output<typeof tieMemberSchema> {}
  interface RealmFields extends z.output<typeof tieRealmSchema> {}
  interface OrdersFields extends z.output<typeof tieOrdersSchema> {}
  interface Notices {
    ties: { type: 'ties'; to: number; known: Acquaintance[]; forgotten: number[] } | { type: 'wiped'; to: number };
  }
  interface FeatureRealmHooks {
    /** The holder's tie to the doer has been moved, from the strength `before`. Its first cause is the new one. */
    tieMoved(realm: Realm, holder: Member, doer: Member, tie: Tie, before: number): void;
  }
}
