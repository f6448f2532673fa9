import { z } from 'zod';
import { ORDERS } from './protocol.ts';

export const NO_PARTY = 0;

export const partySchema = z.strictObject({
  id: z.number(),
  leader: z.number(),
  /** Two or more, in the order of joining. */
  members: z.array(z.number()),
  order: z.enum(ORDERS),
  /** When that was last given. */
  orderedAt: z.number(),
  /** Whether loners may ask to join. */
  open: z.boolean(),
  /** The copy that the dungeon browser took it to. */
  browserCopy: z.number().nullable(),
  /** The members that the browser has added to it. */
  matched: z.array(z.number()).optional(),
  /** The map that it is bound for, until its leader gets there. */
  destination: z.string().optional(),
  /** Those whom the browser is not to bring to it again. */
  kicked: z.array(z.number()),
  /** The members that are offline while the browser needs them. */
  absent: z.array(z.strictObject({ id: z.number(), since: z.number() })),
  /** When its leader last did anything. */
  activeAt: z.number(),
  /** When its leader took over, or the server restarted. Nothing before counts against the leader. */
  watchedFrom: z.number(),
  /** The zones that hold a copy. */
  copiesIn: z.array(z.string()),
});

export type Party = z.output<typeof partySchema>;

export const invitationSchema = z.strictObject({
  from: z.number(),
  to: z.number(),
  expires: z.number(),
});

export type Invitation = z.output<typeof invitationSchema>;

export const partyMemberSchema = z.strictObject({
  party: z.number(),
  /** When its AFK flag was set, or NEVER. */
  afkSince: z.number(),
  /** When it last called for a group in its own words. */
  calledAt: z.number().optional(),
});

export const partyRealmSchema = z.strictObject({
  nextParty: z.number(),
  /** In order of id. */
  parties: z.array(partySchema),
  /** The oldest first. Nobody has more than one. */
  invitations: z.array(invitationSchema),
});

declare module '../../sim/extensions.ts' {
  interface MemberFields extends z.output<typeof partyMemberSchema> {}
  interface RealmFields extends z.output<typeof partyRealmSchema> {}
}
