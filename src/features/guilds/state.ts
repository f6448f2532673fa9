import { z } from 'zod';
import { goodsSchema } from '../../protocol/goods.ts';

export const guildSchema = z.strictObject({
  id: z.number(),
  name: z.string(),
  master: z.number(),
  assistants: z.array(z.number()),
  /** In the order of joining, with the officers. */
  members: z.array(z.number()),
  /** The guild that leads its alliance, or itself. */
  alliance: z.number(),
  /** The guilds that have offered it a place in theirs. */
  suitors: z.array(z.number()),
  bank: goodsSchema,
});

export type Guild = z.output<typeof guildSchema>;

export const guildInvitationSchema = z.strictObject({
  from: z.number(),
  to: z.number(),
  expires: z.number(),
  guild: z.number(),
  /** `to` has asked for it, and it is `from` who has yet to answer. */
  applied: z.literal(true).optional(),
});

export type GuildInvitation = z.output<typeof guildInvitationSchema>;

export const guildMemberSchema = z.strictObject({
  guild: z.number(),
});

export const guildRealmSchema = z.strictObject({
  nextGuild: z.number(),
  /** In order of id. */
  guilds: z.array(guildSchema),
  /** The oldest first. Nobody has more than one, and one application. */
  guildInvitations: z.array(guildInvitationSchema),
});

declare module '../../sim/extensions.ts' {
  interface MemberFields extends z.output<typeof guildMemberSchema> {}
  interface RealmFields extends z.output<typeof guildRealmSchema> {}
}
